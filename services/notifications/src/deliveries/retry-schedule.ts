const FIRST_DELAY_MS = 2_000;
const LONGEST_DELAY_MS = 5 * 60_000;
const LONGEST_ASKED_DELAY_MS = 60 * 60_000;

/** How long a message is tried for, from when it was first due. */
export const PATIENCE_MS = 24 * 60 * 60_000;

/** A code is of no use after this. */
export const CODE_PATIENCE_MS = 60 * 60_000;

/** After failing for this long the fallback is used too, while the message itself is still tried. */
export const FALLBACK_AFTER_MS = 30_000;

/** Each of these may have been a copy on somebody's phone. */
export const MAX_LOST_REPLIES = 8;

/** How long to wait after the given failed attempt. A provider may ask for longer. */
export function retryDelayAfter(attempt: number, askedMs = 0): number {
  const ownMs = Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), LONGEST_DELAY_MS);
  return Math.max(ownMs, Math.min(askedMs, LONGEST_ASKED_DELAY_MS));
}

/** It grows faster, so that the few attempts that may each make a copy span some two hours. */
export function delayAfterLostReplies(count: number): number {
  return FIRST_DELAY_MS * 4 ** (count - 1);
}
