import type { GatewayContact } from '@valvur/contracts';
import type { TelemetryConfig } from '../config.ts';
import { Allowance } from './allowance.ts';

export type RateLimits = Pick<
  TelemetryConfig,
  'MAX_MESSAGES_PER_SECOND' | 'MAX_MESSAGE_BURST' | 'FLOOD_MESSAGES'
>;

/** A flood is over after this long with nothing dropped. */
const CALM_MICROS = 60e6;

/** A message counts once for each of these that it has begun, or large ones could crowd other gateways out. */
const BYTES_PER_MESSAGE = 8 * 1024;

/** One gateway's message rate. */
export class Throttle {
  private readonly allowance: Allowance;
  private dropped = 0;
  private lastDropMicros = 0;

  constructor(private readonly limits: RateLimits) {
    this.allowance = new Allowance(limits.MAX_MESSAGES_PER_SECOND, limits.MAX_MESSAGE_BURST);
  }

  admits(atMicros: number, bytes: number): boolean {
    return this.allowance.spend(atMicros, this.costOf(bytes));
  }

  /** Counts dropped messages, and says how bad it has become. */
  noteDropped(atMicros: number, count: number, bytes: number): NonNullable<GatewayContact['throttled']> {
    if (atMicros - this.lastDropMicros > CALM_MICROS) this.dropped = 0;
    this.lastDropMicros = atMicros;
    this.dropped += count * this.costOf(bytes);
    if (this.dropped < this.limits.FLOOD_MESSAGES) return 'briefly';
    this.dropped = 0;
    return 'persistently';
  }

  private costOf(bytes: number): number {
    return Math.min(Math.max(Math.ceil(bytes / BYTES_PER_MESSAGE), 1), this.limits.MAX_MESSAGE_BURST);
  }
}
