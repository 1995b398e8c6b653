const FIRST_DELAY_MS = 2_000;
const LONGEST_DELAY_MS = 5 * 60_000;

/** About a day of trying. */
const MAX_ATTEMPTS = 300;

/** How long to wait after the given failed attempt, or undefined to give up. */
export function retryDelayAfter(attempt: number): number | undefined {
  return attempt < MAX_ATTEMPTS ? Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), LONGEST_DELAY_MS) : undefined;
}
