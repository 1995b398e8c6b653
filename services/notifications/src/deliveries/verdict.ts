import { CHANNEL_TRAITS } from '../channels/channel-traits.ts';
import type { SendResult } from '../channels/channel.ts';
import type { Fate } from './delivery.decider.ts';
import type { StoredMessage } from './messages.ts';
import {
  delayAfterLostReplies,
  FALLBACK_AFTER_MS,
  MAX_LOST_REPLIES,
  PATIENCE_MS,
  retryDelayAfter,
} from './retry-schedule.ts';

export interface Verdict {
  /** Undefined if the record's state stays as it is. */
  fate?: Fate;
  /** Undefined if there is to be no further attempt. */
  retryInMs?: number;
  usesFallback: boolean;
}

/** What an attempt's result means for its message. */
export function verdictOn(message: StoredMessage, result: SendResult, now: Date): Verdict {
  const { attempts, envelope } = message;
  if (result.outcome === 'accepted' || result.outcome === 'delivered') {
    return { fate: { state: result.outcome }, usesFallback: false };
  }
  const lostReplies = message.lostReplies + Number(result.outcome === 'reply-lost');
  const uncertain = lostReplies > 0 ? ({ state: 'unknown' } as const) : undefined;
  if (result.outcome === 'failed') {
    return { fate: uncertain ?? { state: 'failed', reason: result.reason }, usesFallback: true };
  }

  const mayBeCopy = result.outcome === 'reply-lost' && !CHANNEL_TRAITS[envelope.channel].tellsRepeats;
  const leftMs = Date.parse(message.giveUpAt) - now.getTime();
  if (leftMs <= 0 || (mayBeCopy && lostReplies >= MAX_LOST_REPLIES)) {
    return { fate: uncertain ?? { state: 'failed', reason: 'gave_up' }, usesFallback: true };
  }
  const retryInMs = retryDelayAfter(
    attempts,
    mayBeCopy ? delayAfterLostReplies(lostReplies) : result.retryAfterMs,
  );
  const usesFallback = Math.max(PATIENCE_MS - leftMs, retryInMs) >= FALLBACK_AFTER_MS;
  return { fate: uncertain, retryInMs, usesFallback };
}
