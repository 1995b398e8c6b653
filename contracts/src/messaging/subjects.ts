import { type Dialect, DIALECTS } from '../devices/gateway-facts.ts';
import { ownerOf, type ServiceName, type StatefulServiceName } from './services.ts';

export const NATS_ACCOUNT = 'VALVUR';
export const NATS_CALLOUT_USER = 'callout';
/** In the broker's system account: it sees connections come and go, and can drop them. */
export const NATS_CONNECTIONS_USER = 'connections';

/** Fixed for the life of an installation: changing it would reorder gateways' queued messages. */
export const PARTITION_COUNT = 16;

/** The partition that NATS's `partition()` transform gives a key: its 32-bit FNV-1a hash, modulo the count. */
export function partitionOf(key: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(key)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0) % PARTITION_COUNT;
}

/** A topic may have this many levels after the gateway's code. */
export const MAX_TOPIC_LEVELS = 6;

/** A topic's first level tells its dialect. */
export const DIALECT_ROOTS: Record<Dialect, readonly string[]> = {
  tasmota: ['tele', 'stat'],
  zigbee2mqtt: ['zigbee2mqtt'],
  senml: ['senml'],
};

/** A gateway may publish only under `<root>/<its code>/`. */
export const UPLINK_ROOTS = DIALECTS.flatMap((dialect) => DIALECT_ROOTS[dialect]);

export const streams = {
  uplinks: 'UPLINKS',
  /** Passes on the topics that have so many levels after the code. */
  topicRelay: (levels: number): string => `TOPIC_RELAY_${levels}`,
  readingBatches: 'READING_BATCHES',
  /** NATS makes this one itself, at the first MQTT connection. */
  mqttRetained: '$MQTT_rmsgs',
  /** And these, for messages on their way to MQTT subscribers, and from publishers at QoS 2. */
  mqttQueues: ['$MQTT_msgs', '$MQTT_out', '$MQTT_qos2in'],
  events: (producer: StatefulServiceName): string => `EVENTS_${producer.toUpperCase()}`,
  commands: (receiver: StatefulServiceName): string => `COMMANDS_${receiver.toUpperCase()}`,
  deadLetters: (consumer: StatefulServiceName): string => `DEAD_LETTERS_${consumer.toUpperCase()}`,
};

export const subjects = {
  /** `evt.<service>.<company or "none">.<aggregate>.<what happened>` */
  event: (type: string, companyId: string | null): string => {
    const producer = ownerOf(type);
    return `evt.${producer}.${companyId ?? 'none'}${type.slice(producer.length)}`;
  },
  eventsFrom: (producer: StatefulServiceName): string => `evt.${producer}.>`,
  eventsOfCompany: (companyId: string): string => `evt.*.${companyId}.>`,
  replay: (producer: StatefulServiceName): string => `replay.${producer}`,
  command: (type: string): string => `cmd.${type}`,
  commandsTo: (receiver: StatefulServiceName): string => `cmd.${receiver}.>`,
  question: (type: string): string => `ask.${type}`,
  deadLetters: (consumer: StatefulServiceName): string => `dead.${consumer}`,
  /** As stored: `up.<partition>.<gateway code>.<root>.<rest of the topic>` */
  uplinksOf: (partition: number): string => `up.${partition}.>`,
  /** Shaped like an uplink, so that the stream's own transform sends it to a partition by its key. */
  tick: (key: string): string => `tick.${key}.now`,
  /** Where a native gateway publishes, followed by its topic. No stream captures it. */
  door: (code: string): string => `in.${code}`,
  gatewayInbox: (code: string): string => `reply.${code}`,
  /** These five are shaped like uplinks too, so that they keep their place among a gateway's messages. */
  relayed: (code: string): string => `relayed.${code}.message`,
  admitted: (code: string): string => `admitted.${code}.message`,
  turnedAway: (code: string): string => `turned-away.${code}.message`,
  testReading: (code: string): string => `test.${code}.reading`,
  link: (code: string, change: 'connected' | 'disconnected' | '*'): string => `link.${code}.${change}`,
  /** Asks devices whether a gateway's credentials hold. */
  admission: 'admission',
  readingBatch: (partition: number | '*'): string => `batch.${partition}`,
  liveReadings: (companyId: string, siteId: string | null, gatewayId: string): string =>
    `live.${companyId}.${siteId ?? 'none'}.${gatewayId}`,
  grants: 'grants',
  operations: (service: StatefulServiceName): string => `operate.${service}`,
  inbox: (service: ServiceName | 'operator'): string => `inbox.${service}`,
};

/** An MQTT topic as NATS writes it: `a/v1.2/` is `a.v1//2./`. */
export function subjectOfTopic(topic: string): string {
  return topic
    .split('/')
    .map((level) => (level === '' ? '/' : level.replaceAll('.', '//')))
    .join('.');
}

export function topicOfSubject(subject: string): string {
  return subject
    .split('.')
    .map((token) => (token === '/' ? '' : token.replaceAll('//', '.')))
    .join('/');
}
