import { QUESTIONS } from './questions.ts';
import {
  ownerOf,
  SERVICE_LINKS,
  SERVICES,
  STATEFUL_SERVICES,
  type ServiceName,
  type StatefulServiceName,
} from './services.ts';
import { MAX_TOPIC_LEVELS, NATS_ACCOUNT, streams, subjects } from './subjects.ts';

export interface NatsPermissions {
  publish: string[];
  subscribe: string[];
}

/** All that a service's NATS user may do. */
export function natsPermissionsOf(service: ServiceName): NatsPermissions {
  const inbox = `${subjects.inbox(service)}.>`;
  if (service === 'edge') {
    const watched = [subjects.eventsOfCompany('*'), subjects.liveReadings('*', '*', '*')];
    return { publish: [subjects.grants, ...questionsOf(service)], subscribe: [inbox, ...watched] };
  }
  return {
    publish: [subjects.grants, ...messaging(service), ...(OWN_PUBLISHING[service] ?? [])],
    subscribe: [
      inbox,
      subjects.replay(service),
      subjects.operations(service),
      subjects.question(`${service}.*`),
      ...(OWN_LISTENING[service] ?? []),
    ],
  };
}

export const SYSTEM_SUBJECTS = {
  connected: `$SYS.ACCOUNT.${NATS_ACCOUNT}.CONNECT`,
  disconnected: `$SYS.ACCOUNT.${NATS_ACCOUNT}.DISCONNECT`,
  listConnections: '$SYS.REQ.SERVER.PING.CONNZ',
  kick: (serverId: string): string => `$SYS.REQ.SERVER.${serverId}.KICK`,
};

/** All that `NATS_CONNECTIONS_USER` may do. */
export const CONNECTIONS_PERMISSIONS: NatsPermissions = {
  publish: [SYSTEM_SUBJECTS.listConnections, SYSTEM_SUBJECTS.kick('*')],
  subscribe: [`${subjects.inbox('devices')}.>`, SYSTEM_SUBJECTS.connected, SYSTEM_SUBJECTS.disconnected],
};

const TOPIC_RELAYS = Array.from({ length: MAX_TOPIC_LEVELS + 1 }, (_, levels) => streams.topicRelay(levels));

const OWN_PUBLISHING: Partial<Record<ServiceName, string[]>> = {
  identity: SERVICES.map((asker) => `${subjects.inbox(asker)}.>`),
  devices: [subjects.link('*', '*'), 'cmnd.*.>', 'zigbee2mqtt.*.>'],
  telemetry: [
    ...[streams.uplinks, streams.mqttRetained, ...TOPIC_RELAYS].flatMap((stream) => [
      ...manage(stream),
      purge(stream),
    ]),
    ...streams.mqttQueues.flatMap(manage),
    ...consume(streams.uplinks),
    peek(streams.uplinks),
    ...manage(streams.readingBatches),
    subjects.tick('*'),
    subjects.admitted('*'),
    subjects.turnedAway('*'),
    subjects.testReading('*'),
    subjects.admission,
    `${subjects.gatewayInbox('*')}.>`,
    subjects.readingBatch('*'),
    subjects.liveReadings('*', '*', '*'),
  ],
  alerts: [...consume(streams.readingBatches), purge(streams.readingBatches), peek(streams.readingBatches)],
};

const OWN_LISTENING: Partial<Record<ServiceName, string[]>> = {
  identity: [subjects.grants],
  devices: [subjects.admission, subjects.liveReadings('*', '*', '*')],
  telemetry: [`${subjects.door('*')}.>`],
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
    `${subjects.inbox('operator')}.>`,
    ...manage(streams.commands(service)),
    ...consume(streams.commands(service), service),
    ...follows.flatMap((producer) => [
      ...consume(streams.events(producer), service),
      peek(streams.events(producer)),
      subjects.replay(producer),
    ]),
    ...commands.flatMap((receiver) => [inspect(streams.commands(receiver)), subjects.commandsTo(receiver)]),
    ...questionsOf(service),
    ...QUESTIONS.filter(({ type }) => ownerOf(type) === service).flatMap(({ askedBy }) =>
      askedBy.map((asker) => `${subjects.inbox(asker)}.>`),
    ),
  ];
}

function questionsOf(asker: ServiceName): string[] {
  return QUESTIONS.filter(({ askedBy }) => askedBy.includes(asker)).map(({ type }) =>
    subjects.question(type),
  );
}

function inspect(stream: string): string {
  return `$JS.API.STREAM.INFO.${stream}`;
}

function peek(stream: string): string {
  return `$JS.API.STREAM.MSG.GET.${stream}`;
}

function manage(stream: string): string[] {
  return [inspect(stream), `$JS.API.STREAM.CREATE.${stream}`, `$JS.API.STREAM.UPDATE.${stream}`];
}

function purge(stream: string): string {
  return `$JS.API.STREAM.PURGE.${stream}`;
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
