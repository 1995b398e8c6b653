/**
 * A number from 0 up to 1 that looks random but depends only on the keys, which are taken as 32-bit integers.
 * With no generator to keep, a gateway's values follow from its seed and the time, and continue after a restart.
 */
export function noise(...keys: readonly number[]): number {
  let state = 0x9e37_79b9;
  for (const key of keys) state = scramble(state ^ key) + 0x9e37_79b9;
  return (scramble(state) >>> 0) / 2 ** 32;
}

/** MurmurHash3's finaliser: each bit of the input flips about half of the output's. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2_ae35);
  return second ^ (second >>> 16);
}
