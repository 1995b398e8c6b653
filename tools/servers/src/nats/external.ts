import { connect } from '@nats-io/transport-node';
import { isListening } from '../ports.ts';
import { messageOf, UserError } from '../user-error.ts';
import { ACCOUNTS_FILE, revisionSignIn } from './config.ts';
import type { NatsCredentials } from './credentials.ts';
import { hasJetStream, writeAccountsFile } from './server.ts';

export interface ExternalNatsOptions {
  /** The value of NATS_URL. */
  readonly url: string;
  readonly dir: string;
  readonly mqttPort: number;
  readonly credentials: NatsCredentials;
}

/**
 * Writes the accounts that somebody else's server must include, and checks that it does.
 * Returns the server's URL without credentials.
 */
export async function adoptExternalNats(options: ExternalNatsOptions): Promise<string> {
  const { dir, mqttPort, credentials } = options;
  const address = URL.parse(options.url);
  if (!address?.hostname) throw new UserError('NATS_URL must look like nats://host:4222.');
  const url = `${address.protocol}//${address.host}`;
  const accountsFile = await writeAccountsFile(dir, credentials);

  // A server that asks for no password admits the right one too.
  const { user, pass } = revisionSignIn(credentials);
  if (!(await admits(url, user, pass)) || (await admits(url, user, 'wrong'))) {
    throw new UserError(
      `The NATS server at ${url} lacks Valvur's current accounts: copy ${accountsFile} beside its ` +
        `configuration file, add the line "include ${ACCOUNTS_FILE}" to that file, and restart the server.`,
    );
  }
  if (!(await hasJetStream(url, credentials))) {
    throw new UserError(
      `The NATS server at ${url} has JetStream off: add "jetstream {}" to its configuration.`,
    );
  }
  if (!(await isListening(address.hostname.replace(/^\[|\]$/g, ''), mqttPort))) {
    throw new UserError(
      `The NATS server at ${url} has no MQTT listener on port ${mqttPort}: give it a server_name and ` +
        `"mqtt { port: ${mqttPort} }", or name its port with --mqtt-port.`,
    );
  }
  return url;
}

async function admits(url: string, user: string, pass: string): Promise<boolean> {
  try {
    const connection = await connect({ servers: url, user, pass, reconnect: false, timeout: 10_000 });
    await connection.close();
    return true;
  } catch (error) {
    if (/authorization|authentication/i.test(messageOf(error))) return false;
    throw new UserError(`Cannot reach the NATS server at ${url} (NATS_URL): ${messageOf(error)}`);
  }
}
