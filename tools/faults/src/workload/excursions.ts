import { noise } from '@valvur/simulator';

/** Each run of this many readings has one excursion. */
export const READINGS_PER_EXCURSION = 60;

/** It begins this many readings into its run at the earliest, so that two never touch. */
const LEAST_CALM = 20;
const LONGEST = 3;

/** Whether a gateway's reading of this number is in an excursion. A third of them are one reading long. */
export function isInExcursion(seed: number, gateway: number, number: number): boolean {
  const run = Math.floor(number / READINGS_PER_EXCURSION);
  const room = READINGS_PER_EXCURSION - LEAST_CALM - LONGEST;
  const first = run * READINGS_PER_EXCURSION + LEAST_CALM + Math.floor(noise(seed, gateway, run, 0) * room);
  const length = 1 + Math.floor(noise(seed, gateway, run, 1) * LONGEST);
  return number >= first && number < first + length;
}
