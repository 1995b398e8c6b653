import { connect, type NatsConnection } from '@nats-io/transport-node';
import {
  type Operation,
  OperationReply,
  type StatefulServiceName,
  subjects,
  tlsOptionsOf,
} from '@valvur/contracts';
import { KEY_NAMES, messageOf, OPERATOR_USER, UserError } from '@valvur/servers';
import type { Command } from 'commander';
import { required } from '../deployment/command.ts';
import { dataDirOption, notEmpty } from '../options.ts';
import { runningStack } from '../running-stack.ts';

const PASSWORD = KEY_NAMES.natsPassword(OPERATOR_USER);

/** A rebuild reports every thousand events, but first waits for its turn and copies the live tables. */
const SILENCE_MS = 10 * 60_000;

export interface OperatorOptions {
  readonly dataDir: string;
  readonly natsUrl?: string;
}

export function withOperatorOptions(command: Command): Command {
  return command
    .addOption(dataDirOption('the data folder of the running stack'))
    .option(
      '--nats-url <address>',
      `a deployment's NATS instead, with the password in ${PASSWORD}`,
      notEmpty,
    );
}

export async function asOperator(
  { dataDir, natsUrl }: OperatorOptions,
  work: (nats: NatsConnection) => Promise<void>,
): Promise<void> {
  const servers = natsUrl ?? `nats://${new URL(runningStack(dataDir).natsUrl).host}`;
  const pass = natsUrl ? required(process.env, PASSWORD) : new URL(runningStack(dataDir).natsUrl).password;
  const nats = await connect({
    servers: servers.split(','),
    ...tlsOptionsOf(servers, process.env.NATS_TLS_NAME),
    user: OPERATOR_USER,
    pass,
    inboxPrefix: subjects.inbox('operator'),
    reconnect: false,
  }).catch((error: unknown) => {
    throw new UserError(`Cannot connect to NATS at ${servers}: ${messageOf(error)}`);
  });
  try {
    await work(nats);
  } finally {
    await nats.close();
  }
}

/** Has one replica of the service do it, and returns its last reply. */
export async function operate(
  nats: NatsConnection,
  service: StatefulServiceName,
  operation: Operation,
  onProgress?: (done: number, total: number) => void,
): Promise<Exclude<OperationReply, { state: 'progress' }>> {
  const reply = `${subjects.inbox('operator')}.${crypto.randomUUID()}`;
  const replies = nats.subscribe(reply);
  const silence = setTimeout(() => replies.unsubscribe(), SILENCE_MS);
  try {
    nats.publish(subjects.operations(service), JSON.stringify(operation), { reply });
    for await (const message of replies) {
      // The broker's own answer when nobody listens.
      if (message.data.length === 0) throw new UserError(`${service} is not running.`);
      const answer = OperationReply.parse(message.json());
      if (answer.state !== 'progress') return answer;
      silence.refresh();
      onProgress?.(answer.done, answer.total);
    }
    throw new UserError(`${service} stopped answering. Its log tells whether it finished.`);
  } finally {
    clearTimeout(silence);
    replies.unsubscribe();
  }
}
