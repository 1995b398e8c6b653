export const STATEFUL_SERVICES = [
  'identity',
  'devices',
  'telemetry',
  'alerts',
  'notifications',
  'billing',
  'content',
] as const;
export type StatefulServiceName = (typeof STATEFUL_SERVICES)[number];

export const SERVICES = [...STATEFUL_SERVICES, 'edge'] as const;
export type ServiceName = (typeof SERVICES)[number];

export interface ServiceLinks {
  /** Whose events it consumes. */
  follows: readonly StatefulServiceName[];
  /** Whom it sends durable commands. */
  commands: readonly StatefulServiceName[];
}

/** Who talks to whom. NATS permissions derive from this, so a link that is not here does not work. */
export const SERVICE_LINKS: Record<StatefulServiceName, ServiceLinks> = {
  // It follows every log, its own too, for the audit trail.
  identity: {
    follows: STATEFUL_SERVICES,
    commands: ['devices', 'alerts', 'notifications'],
  },
  devices: { follows: ['identity'], commands: [] },
  telemetry: { follows: ['identity', 'devices'], commands: ['devices', 'notifications'] },
  alerts: { follows: ['identity', 'devices'], commands: ['devices', 'notifications'] },
  notifications: { follows: ['identity', 'devices'], commands: ['alerts'] },
  billing: { follows: ['identity', 'devices'], commands: ['notifications'] },
  content: { follows: ['identity', 'devices'], commands: ['notifications'] },
};

/** Event and command types begin with the service that owns them. */
export function ownerOf(messageType: string): StatefulServiceName {
  const owner = STATEFUL_SERVICES.find((service) => messageType.startsWith(`${service}.`));
  if (!owner) throw new Error(`"${messageType}" does not begin with a service's name`);
  return owner;
}
