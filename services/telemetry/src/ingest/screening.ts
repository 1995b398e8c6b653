import { type GatewayContact, ZONE_STATUS, zoneAlarmKindOf, zoneAlarmOf } from '@valvur/contracts';
import type { Decoded } from '../decoding/decoded.ts';
import { decodeUplink, type MessageLimits } from './decode-uplink.ts';
import type { KnownGateway } from './known-gateway.ts';
import { excerptOf } from './log-rows.ts';
import type { Arrival, DoorRefusal, RawMessage, RawUplink } from './raw-message.ts';
import { type RateLimits, Throttle } from './throttle.ts';

type OfGateway<Message> = Message & { gateway: KnownGateway };

export type HeardUplink = OfGateway<RawUplink> & { decoded: Decoded };

/** Messages that were not read at all: refused at the door, or over the gateway's rate. */
export type Dropped = OfGateway<Arrival> & {
  type: 'dropped';
  refusal: DoorRefusal;
  throttled: GatewayContact['throttled'];
};

/** A message of a known gateway, or a tick. */
export type Heard =
  | HeardUplink
  | Dropped
  | OfGateway<Extract<RawMessage, { type: 'link' | 'test' }>>
  | Extract<RawMessage, { type: 'tick' }>;

/** Applies a partition's rate limits, and decodes what passes. */
export class Screening {
  /** By code. Kept apart from the gateways, or any edit would refill a flooder's allowance. */
  private readonly throttles = new Map<string, Throttle>();

  constructor(private readonly limits: MessageLimits & RateLimits) {}

  hear(message: Exclude<RawMessage, { type: 'tick' }>, gateway: KnownGateway): Heard {
    if (message.type === 'turned-away') return this.drop(message, gateway, message.refusal);
    if (message.type !== 'uplink') return { ...message, gateway };

    const { topic, body, arrivalMicros } = message;
    if (!message.admitted && !this.throttleOf(gateway).admits(arrivalMicros, body.length)) {
      const refusal = {
        reason: 'rate_limited',
        count: 1,
        topic,
        excerpt: excerptOf(body),
        bytes: body.length,
      } as const;
      return this.drop(message, gateway, refusal);
    }
    const decoded = decodeUplink(message, this.limits, gateway.zigbeeDevices);
    nameZoneAlarms(decoded, gateway);
    return { ...message, gateway, decoded };
  }

  private drop({ sequence, arrivalMicros }: Arrival, gateway: KnownGateway, refusal: DoorRefusal): Dropped {
    const isFlood = refusal.reason === 'rate_limited';
    const throttled = isFlood
      ? this.throttleOf(gateway).noteDropped(arrivalMicros, refusal.count, refusal.bytes)
      : undefined;
    return { type: 'dropped', sequence, arrivalMicros, gateway, refusal, throttled };
  }

  private throttleOf({ code }: KnownGateway): Throttle {
    let throttle = this.throttles.get(code);
    if (!throttle) {
      throttle = new Throttle(this.limits);
      this.throttles.set(code, throttle);
    }
    return throttle;
  }
}

/** Gives a bare zone status the meaning of its sensor's category. */
function nameZoneAlarms({ readings }: Decoded, gateway: KnownGateway): void {
  for (const zone of readings) {
    if (zone.kind !== ZONE_STATUS) continue;
    const known = gateway.sensors.get(zone.sensor.key);
    const kind = known && zoneAlarmKindOf(known.category, [...known.series.keys()]);
    if (!kind) continue;
    // If the gateway names another alarm than the category's, the user knows better, and gets both.
    const isNamed = readings.some(
      (other) =>
        other.sensor.key === zone.sensor.key && other.kind === kind && other.atMicros === zone.atMicros,
    );
    if (!isNamed) readings.push({ ...zone, kind, value: zoneAlarmOf(zone.value) });
  }
}
