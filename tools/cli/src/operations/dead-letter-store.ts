import { JetStreamApiCodes, JetStreamApiError, jetstreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import {
  DeadLetter,
  STATEFUL_SERVICES,
  type StatefulServiceName,
  streams,
  subjects,
} from '@valvur/contracts';
import { UserError } from '@valvur/servers';

export interface KeptLetter extends DeadLetter {
  /** `<service>:<number>` */
  readonly id: string;
  readonly service: StatefulServiceName;
  readonly sequence: number;
}

/** Oldest first. Each name is a service or a letter's id; with none, all of them. */
export async function findLetters(nats: NatsConnection, names: string[]): Promise<KeptLetter[]> {
  const all: KeptLetter[] = [];
  for (const service of STATEFUL_SERVICES) all.push(...(await lettersOf(nats, service)));

  const known = new Set<string>([...STATEFUL_SERVICES, ...all.map(({ id }) => id)]);
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) throw new UserError(`"${unknown}" is neither a service nor a dead letter's id.`);
  return all.filter(({ id, service }) => names.length === 0 || names.includes(id) || names.includes(service));
}

export async function removeLetter(nats: NatsConnection, { service, sequence }: KeptLetter): Promise<void> {
  await (await jetstreamManager(nats)).streams.deleteMessage(streams.deadLetters(service), sequence);
}

async function lettersOf(nats: NatsConnection, service: StatefulServiceName): Promise<KeptLetter[]> {
  const manager = await jetstreamManager(nats);
  const letters: KeptLetter[] = [];
  try {
    for (;;) {
      const next = { seq: (letters.at(-1)?.sequence ?? 0) + 1, next_by_subj: subjects.deadLetters(service) };
      const message = await manager.streams.getMessage(streams.deadLetters(service), next);
      if (!message) return letters;
      letters.push({
        id: `${service}:${message.seq}`,
        service,
        sequence: message.seq,
        ...DeadLetter.parse(message.json()),
      });
    }
  } catch (error) {
    // A service makes its stream with its first letter.
    if (error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound) return [];
    throw error;
  }
}
