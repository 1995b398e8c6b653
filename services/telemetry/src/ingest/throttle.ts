import type { GatewayContact } from '@valvur/contracts';
import type { TelemetryConfig } from '../config.ts';
import { Allowance } from './allowance.ts';

export type RateLimits = Pick<
  TelemetryConfig,
  'MAX_MESSAGES_PER_SECOND' | 'MAX_MESSAGE_BURST' | 'FLOOD_MESSAGES' | 'MAX_MESSAGE_BYTES'
>;

/** A flood is over after this long with nothing dropped. */
const CALM_MICROS = 60e6;

/** What a message over the usual size counts as, or a stream of device lists could push others' backlog out. */
const LARGE_MESSAGE_COST = 50;

/** One gateway's message rate. */
export class Throttle {
  private readonly allowance: Allowance;
  private dropped = 0;
  private lastDropMicros = 0;

  constructor(private readonly limits: RateLimits) {
    this.allowance = new Allowance(limits.MAX_MESSAGES_PER_SECOND, limits.MAX_MESSAGE_BURST);
  }

  admits(atMicros: number, bytes: number): boolean {
    const cost = bytes > this.limits.MAX_MESSAGE_BYTES ? LARGE_MESSAGE_COST : 1;
    return this.allowance.spend(atMicros, Math.min(cost, this.limits.MAX_MESSAGE_BURST));
  }

  /** Counts dropped messages, and says how bad it has become. */
  noteDropped(atMicros: number, count: number): NonNullable<GatewayContact['throttled']> {
    if (atMicros - this.lastDropMicros > CALM_MICROS) this.dropped = 0;
    this.lastDropMicros = atMicros;
    this.dropped += count;
    if (this.dropped < this.limits.FLOOD_MESSAGES) return 'briefly';
    this.dropped = 0;
    return 'persistently';
  }
}
