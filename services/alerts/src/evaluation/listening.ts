import type { BatchEntry } from '@valvur/contracts';
import { SECOND } from './model.ts';

/** Ticks come every second. Without one for this long, gateways may have spoken unheard. */
const BREAK = 30 * SECOND;

/** The stretch of a partition's time in which we have been able to hear gateways. */
export interface Listening {
  sinceMicros: number;
  /** The last tick at which gateways could sign in. */
  untilMicros: number;
}

export const NOT_YET_LISTENING: Listening = { sinceMicros: 0, untilMicros: 0 };

export function listeningAfter({ sinceMicros, untilMicros }: Listening, entry: BatchEntry): Listening {
  const { arrivalMicros } = entry;
  return {
    sinceMicros: arrivalMicros - untilMicros > BREAK ? arrivalMicros : sinceMicros,
    untilMicros: entry.type === 'tick' && !entry.signInDown ? arrivalMicros : untilMicros,
  };
}
