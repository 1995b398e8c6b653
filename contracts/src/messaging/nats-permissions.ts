import {
  SERVICE_LINKS,
  SERVICES,
  STATEFUL_SERVICES,
  type ServiceName,
  type StatefulServiceName,
} from './services.ts';
import { streams, subjects } from './subjects.ts';

export interface NatsPermissions {
  publish: string[];
  subscribe: string[];
}

/** All that a service's NATS user may do. */
export function natsPermissionsOf(service: ServiceName): NatsPermissions {
  const inbox = `${subjects.inbox(service)}.>`;
  if (service === 'edge') {
    const watched = [subjects.eventsOfCompany('*'), subjects.liveReadings('*', '*', '*')];
    return { publish: [subjects.grants], subscribe: [inbox, ...watched] };
  }
  return {
    publish: [subjects.grants, ...messaging(service), ...(OWN_PUBLISHING[service] ?? [])],
    subscribe: [inbox, subjects.replay(service), ...(service === 'identity' ? [subjects.grants] : [])],
  };
}

const OWN_PUBLISHING: Partial<Record<ServiceName, string[]>> = {
  identity: SERVICES.map((asker) => `${subjects.inbox(asker)}.>`),
  telemetry: [
    ...manage(streams.uplinks),
    ...consume(streams.uplinks),
    ...manage(streams.readingBatches),
    ...manage(streams.mqttRetained),
    subjects.tick('*'),
    subjects.readingBatch('*'),
    subjects.liveReadings('*', '*', '*'),
  ],
  alerts: consume(streams.readingBatches),
};

function messaging(service: StatefulServiceName): string[] {
  const { follows, commands } = SERVICE_LINKS[service];
  const followers = STATEFUL_SERVICES.filter((other) => SERVICE_LINKS[other].follows.includes(service));
  return [
    ...manage(streams.events(service)),
    subjects.eventsFrom(service),
    ...followers.map((follower) => `${subjects.inbox(follower)}.>`),
    ...manage(streams.deadLetters(service)),
    subjects.deadLetters(service),
    ...manage(streams.commands(service)),
    ...consume(streams.commands(service), service),
    ...follows.flatMap((producer) => [
      ...consume(streams.events(producer), service),
      subjects.replay(producer),
    ]),
    ...commands.flatMap((receiver) => [inspect(streams.commands(receiver)), subjects.commandsTo(receiver)]),
  ];
}

function inspect(stream: string): string {
  return `$JS.API.STREAM.INFO.${stream}`;
}

function manage(stream: string): string[] {
  return [inspect(stream), `$JS.API.STREAM.CREATE.${stream}`, `$JS.API.STREAM.UPDATE.${stream}`];
}

function consume(stream: string, consumer = '*'): string[] {
  return [
    inspect(stream),
    `$JS.API.CONSUMER.*.${stream}.${consumer}`,
    `$JS.API.CONSUMER.CREATE.${stream}.${consumer}.>`,
    `$JS.API.CONSUMER.MSG.NEXT.${stream}.${consumer}`,
    `$JS.ACK.${stream}.${consumer}.>`,
  ];
}
