import { ownerOf, type ServiceName, type StatefulServiceName } from './services.ts';

export const NATS_ACCOUNT = 'VALVUR';
export const NATS_CALLOUT_USER = 'callout';

/** Fixed for the life of an installation: changing it would reorder gateways' queued messages. */
export const PARTITION_COUNT = 16;

/** A gateway may publish only under `<root>/<its code>/`. */
export const UPLINK_ROOTS = ['tele', 'stat', 'zigbee2mqtt', 'senml'] as const;

export const streams = {
  uplinks: 'UPLINKS',
  readingBatches: 'READING_BATCHES',
  /** NATS makes this one itself, at the first MQTT connection. */
  mqttRetained: '$MQTT_rmsgs',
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
  deadLetters: (consumer: StatefulServiceName): string => `dead.${consumer}`,
  /** As stored: `up.<partition>.<gateway code>.<root>.<rest of the topic>` */
  uplinksOf: (partition: number): string => `up.${partition}.>`,
  /** Shaped like an uplink, so that the stream's own transform sends it to a partition by its key. */
  tick: (key: string): string => `tick.${key}.now`,
  readingBatch: (partition: number | '*'): string => `batch.${partition}`,
  liveReadings: (companyId: string, siteId: string | null, gatewayId: string): string =>
    `live.${companyId}.${siteId ?? 'none'}.${gatewayId}`,
  grants: 'grants',
  inbox: (service: ServiceName): string => `inbox.${service}`,
};
