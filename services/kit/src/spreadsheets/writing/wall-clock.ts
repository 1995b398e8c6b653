/** Zones change their offsets only at a quarter of an hour. */
const STEP_MS = 15 * 60 * 1000;

/** Spreadsheets know no zones. This gives what a clock in the zone showed, as if that were UTC. */
export function wallClockIn(timeZone = 'UTC'): (time: Date) => number {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  let known = { step: NaN, offsetMs: 0 };
  return (time) => {
    const step = Math.floor(time.getTime() / STEP_MS);
    if (step !== known.step) known = { step, offsetMs: offsetMsIn(format.format(time)) };
    return time.getTime() + known.offsetMs;
  };
}

function offsetMsIn(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(text) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
