const FIRST_DELAYS_MS = [1000, 2000, 5000];
const LATER_DELAY_MS = 10_000;

export function reconnectDelayMs(earlierFailures: number): number {
  return FIRST_DELAYS_MS[earlierFailures] ?? LATER_DELAY_MS;
}
