// Loaded before a service with `--import`, it runs that process `CLOCK_SHIFT_MS` in the future.
const shiftMs = Number(process.env.CLOCK_SHIFT_MS);
const now = (): number => performance.timeOrigin + performance.now() + shiftMs;

globalThis.Date = new Proxy(Date, {
  construct: (target, args: unknown[]): object =>
    Reflect.construct(target, args.length > 0 ? args : [now()]) as Date,
  get: (target, name): unknown => (name === 'now' ? () => Math.floor(now()) : Reflect.get(target, name)),
});
