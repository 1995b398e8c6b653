import type { Delivery } from '@valvur/contracts';
import { NO_VALUE } from '../../readings/reading-format.ts';

export function recipientOf({ recipientName, to }: Delivery): string {
  return recipientName || to || NO_VALUE;
}

export function hasGone({ state }: Delivery): boolean {
  return state === 'accepted' || state === 'delivered';
}

/** A code is not kept, so it is asked for anew rather than sent again. */
export function canRetry(delivery: Delivery): boolean {
  return !hasGone(delivery) && delivery.topic !== 'code';
}
