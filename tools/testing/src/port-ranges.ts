const FIRST_PORT = 12_000;
const PORTS_EACH = 4_000;
const RANGES = 5;

/** Test files run side by side. A worker, with the stacks that it starts, picks from ports of its own; 0 is Vitest itself. */
export function takePortsOf(worker: number): void {
  const first = FIRST_PORT + (worker % RANGES) * PORTS_EACH;
  process.env.VALVUR_PORTS = `${first}-${first + PORTS_EACH}`;
}
