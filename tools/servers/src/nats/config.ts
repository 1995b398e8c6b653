import { createHash } from 'node:crypto';
import {
  CONNECTIONS_PERMISSIONS,
  NATS_ACCOUNT,
  NATS_CALLOUT_USER,
  NATS_CONNECTIONS_USER,
  type NatsPermissions,
  natsPermissionsOf,
  SERVICES,
} from '@valvur/contracts';
import { KEY_NAMES } from '../deployment-keys.ts';
import { recordOf } from '../record-of.ts';
import { issuerOf, NATS_USERS, type NatsCredentials, OPERATOR_USER, SYSTEM_USER } from './credentials.ts';

export const ACCOUNTS_FILE = 'accounts.conf';

const WRITTEN_AT_START = '# Written by Valvur at every start; edits are lost.\n';
const REVISION_USER = 'revision';
const CALLOUT_ACCOUNT = 'AUTH';
const SYSTEM_ACCOUNT = 'SYS';
const CALLOUT_TIMEOUT_SECONDS = 5;
/** A microcontroller needs longer than the 2 s that NATS allows by default. */
const TLS_HANDSHAKE_SECONDS = 10;
const MAX_PAYLOAD_BYTES = 8 * 1024 * 1024;

/** Who may connect and what they may do. It is a file of its own so that another server can include it. */
export function accountsConfig(credentials: NatsCredentials): string {
  const { passwords, calloutSeed } = credentials;
  return (
    WRITTEN_AT_START + renderAccounts(passwords, issuerOf(calloutSeed), revisionSignIn(credentials).pass)
  );
}

/** The same for a deployment, with no secret in it: NATS takes each from its environment. */
export function accountsConfigWithVariables(): string {
  const passwords = recordOf(NATS_USERS, (user) => `$${KEY_NAMES.natsPassword(user)}`);
  // NATS expands only a variable that stands unquoted.
  return renderAccounts(passwords, `$${KEY_NAMES.calloutIssuer}`).replaceAll(/"(\$NATS_\w+)"/g, '$1');
}

/** A user with no rights, whose password is a digest of the accounts: it works only where they are up to date. */
export function revisionSignIn({ passwords, calloutSeed }: NatsCredentials): { user: string; pass: string } {
  return {
    user: REVISION_USER,
    pass: createHash('sha256')
      .update(renderAccounts(passwords, issuerOf(calloutSeed)))
      .digest('hex'),
  };
}

function renderAccounts(passwords: NatsCredentials['passwords'], issuer: string, digest?: string): string {
  // The MQTT listener may face the network, so it accepts none of these.
  const internalUser = (user: (typeof NATS_USERS)[number]): object => ({
    user,
    password: passwords[user],
    allowed_connection_types: ['STANDARD'],
  });
  const limitedUser = (
    user: (typeof NATS_USERS)[number],
    { publish, subscribe }: NatsPermissions,
  ): object => ({
    ...internalUser(user),
    permissions: { publish: only(publish), subscribe: only(subscribe) },
  });
  const services = SERVICES.map((service) => limitedUser(service, natsPermissionsOf(service)));
  const operator = { user: OPERATOR_USER, password: passwords[OPERATOR_USER] };
  const revision = {
    user: REVISION_USER,
    password: digest,
    allowed_connection_types: ['STANDARD'],
    permissions: { publish: only([]), subscribe: only([]) },
  };

  return render({
    accounts: {
      [NATS_ACCOUNT]: { jetstream: 'enabled', users: [...services, operator] },
      [CALLOUT_ACCOUNT]: { users: [internalUser(NATS_CALLOUT_USER), ...(digest ? [revision] : [])] },
      [SYSTEM_ACCOUNT]: {
        users: [internalUser(SYSTEM_USER), limitedUser(NATS_CONNECTIONS_USER, CONNECTIONS_PERMISSIONS)],
      },
    },
    system_account: SYSTEM_ACCOUNT,
    authorization: {
      timeout: CALLOUT_TIMEOUT_SECONDS,
      auth_callout: {
        issuer,
        account: CALLOUT_ACCOUNT,
        auth_users: [...NATS_USERS, ...(digest ? [REVISION_USER] : [])],
      },
    },
  });
}

export interface ServerAddresses {
  /** Both as `host:port`. */
  readonly listen: string;
  readonly mqttListen: string;
  readonly storeDir: string;
  /** Paths as the server sees them. */
  readonly mqttTlsFiles?: { readonly certificate: string; readonly key: string };
}

export function serverConfig({ listen, mqttListen, storeDir, mqttTlsFiles }: ServerAddresses): string {
  const tls = mqttTlsFiles && {
    cert_file: mqttTlsFiles.certificate,
    key_file: mqttTlsFiles.key,
    timeout: TLS_HANDSHAKE_SECONDS,
  };
  const settings = render({
    server_name: 'valvur',
    listen,
    max_payload: MAX_PAYLOAD_BYTES,
    jetstream: { store_dir: storeDir },
    mqtt: { listen: mqttListen, tls },
  });
  return `${WRITTEN_AT_START}${settings}include ${ACCOUNTS_FILE}\n`;
}

/** NATS reads an empty list of allowed subjects as "everything". */
function only(subjects: readonly string[]): object {
  return subjects.length > 0 ? { allow: subjects } : { deny: ['>'] };
}

/** NATS accepts JSON for any value, which settles quoting. */
function render(settings: Record<string, unknown>): string {
  const lines = Object.entries(settings).map(([key, value]) => `${key}: ${JSON.stringify(value, null, 2)}`);
  return `${lines.join('\n')}\n`;
}
