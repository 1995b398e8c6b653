import type { GatewayContact, SensorContact } from '@valvur/contracts';
import { dialectOf } from './decode-uplink.ts';
import type { KnownSensor } from './known-gateway.ts';
import type { Dropped, HeardUplink } from './screening.ts';

/** Last-seen times are gathered for this long, so that they cost one command, not one a message. */
const REPORT_EVERY_MICROS = 10e6;

/** There are many more sensors than gateways. */
const SENSOR_REPORT_EVERY_MICROS = 30e6;

/** A gateway's step from one of these to another is told at once. */
type Phase = 'away' | 'connected' | 'speaking' | 'throttled';

export interface ContactReport {
  gateways: GatewayContact[];
  sensors: SensorContact[];
  /** Set if no gateway's contact until then is left untold. */
  completeUntilMicros?: number;
}

/** Decides what devices is told of a partition's gateways and sensors: news at once, the rest in bulk. */
export class ContactBook {
  private readonly phases = new Map<string, Phase>();
  private readonly gateways = new Map<string, GatewayContact>();
  private readonly urgent = new Set<string>();

  private readonly sensors = new Map<string, SensorContact>();
  private readonly sensorsToldAt = new Map<string, number>();
  private readonly untoldSensors = new Set<string>();

  private lastReportMicros = 0;
  private tickMicros = 0;

  noteTick(atMicros: number): void {
    this.tickMicros = atMicros;
  }

  noteLink(gatewayId: string, connected: boolean, atMicros: number): void {
    this.contactOf(gatewayId, connected, atMicros);
    this.enter(gatewayId, connected ? 'connected' : 'away');
  }

  noteMessage({ gateway: { id }, arrivalMicros, topic, decoded }: HeardUplink, online: boolean): void {
    const contact = this.contactOf(id, online, arrivalMicros);
    if (!online) return this.enter(id, 'away');

    if (this.phases.get(id) !== 'throttled') this.enter(id, 'speaking');
    contact.messageMicros = arrivalMicros;
    contact.dialect = dialectOf(topic);
    const { online: greets, ...facts } = decoded.facts;
    if (greets) contact.greetedMicros = arrivalMicros;
    if (facts.uptimeSeconds !== undefined) contact.startedMicros = arrivalMicros - facts.uptimeSeconds * 1e6;
    if (Object.keys(facts).length > 0) contact.facts = { ...contact.facts, ...facts };
    if (greets || facts.version || facts.hostname || facts.restartReason) this.urgent.add(id);
  }

  /** The door tells of its refusals a little later, so they prove nothing about presence by themselves. */
  noteDropped({ gateway: { id }, arrivalMicros, throttled }: Dropped): void {
    if (!throttled) return;
    const isAway = this.phases.get(id) === 'away';
    const contact = this.contactOf(id, !isAway, arrivalMicros);
    if (contact.throttled !== 'persistently') contact.throttled = throttled;
    if (throttled === 'persistently') this.urgent.add(id);
    if (!isAway) this.enter(id, 'throttled');
  }

  noteReading({ id: sensorId, gatewayId }: KnownSensor, kind: string, value: number, atMicros: number): void {
    // That is the gateway saying that it cannot reach the sensor.
    if (kind === 'Connection' && value === 0) return;
    let contact = this.sensors.get(sensorId);
    if (!contact) {
      contact = { sensorId, gatewayId, atMicros };
      this.sensors.set(sensorId, contact);
      if (!this.sensorsToldAt.has(sensorId)) this.untoldSensors.add(sensorId);
    }
    contact.atMicros = Math.max(contact.atMicros, atMicros);
    if (kind === 'BatteryPercentage') contact.batteryPercent = value;
    if (kind === 'LinkQuality') contact.linkQuality = value;
  }

  /** For a gateway that was deleted. */
  forget(gatewayId: string): void {
    this.phases.delete(gatewayId);
    this.gateways.delete(gatewayId);
    for (const [id, contact] of this.sensors) if (contact.gatewayId === gatewayId) this.sensors.delete(id);
  }

  /** What to tell now; undefined if nothing. */
  take(): ContactReport | undefined {
    const isRound = this.tickMicros - this.lastReportMicros >= REPORT_EVERY_MICROS;
    if (!isRound && this.urgent.size === 0 && this.untoldSensors.size === 0) return undefined;
    if (isRound) this.lastReportMicros = this.tickMicros;

    const isDue = (id: string): boolean =>
      this.tickMicros - (this.sensorsToldAt.get(id) ?? 0) >= SENSOR_REPORT_EVERY_MICROS;
    const dueSensors = isRound ? [...this.sensors.keys()].filter(isDue) : [];
    const gateways = takeFrom(this.gateways, isRound ? [...this.gateways.keys()] : [...this.urgent]);
    const sensors = takeFrom(this.sensors, [...this.untoldSensors, ...dueSensors]);
    for (const { sensorId, atMicros } of sensors) this.sensorsToldAt.set(sensorId, atMicros);
    this.urgent.clear();
    this.untoldSensors.clear();
    return { gateways, sensors, completeUntilMicros: isRound ? this.tickMicros : undefined };
  }

  private contactOf(gatewayId: string, online: boolean, atMicros: number): GatewayContact {
    const contact = this.gateways.get(gatewayId) ?? { gatewayId, online, atMicros };
    contact.online = online;
    contact.atMicros = atMicros;
    this.gateways.set(gatewayId, contact);
    return contact;
  }

  private enter(gatewayId: string, phase: Phase): void {
    if (this.phases.get(gatewayId) === phase) return;
    this.phases.set(gatewayId, phase);
    this.urgent.add(gatewayId);
  }
}

function takeFrom<Value>(map: Map<string, Value>, keys: string[]): Value[] {
  return keys.flatMap((key) => {
    const value = map.get(key);
    map.delete(key);
    return value === undefined ? [] : [value];
  });
}
