import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { messageOf, type TlsIdentity, UserError } from '@valvur/servers';

const PRIVATE_KEY_BLOCK = /-----BEGIN [A-Z ]*PRIVATE KEY-----.*?-----END [A-Z ]*PRIVATE KEY-----\s*/gs;

export interface TlsFiles {
  readonly tlsCert?: string;
  readonly tlsKey?: string;
}

/** Reads the MQTT listener's certificate and key, and says what is wrong with them before the broker would. */
export function loadMqttTls({ tlsCert, tlsKey }: TlsFiles, now = new Date()): TlsIdentity | undefined {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined)
    throw new UserError('Give --tls-cert and --tls-key together.');

  const certificate = read(tlsCert, '--tls-cert');
  const key = read(tlsKey, '--tls-key');
  const parsed = orExplain(
    () => new X509Certificate(certificate),
    `${tlsCert} (--tls-cert) holds no PEM certificate.`,
  );
  const privateKey = orExplain(
    () => createPrivateKey({ key, passphrase: '' }),
    `${tlsKey} (--tls-key) holds no unencrypted PEM private key.`,
  );

  if (!parsed.checkPrivateKey(privateKey))
    throw new UserError(`${tlsKey} is not the key of the first certificate in ${tlsCert}.`);
  if (parsed.validToDate < now)
    throw new UserError(`${tlsCert} expired at ${parsed.validToDate.toISOString()}.`);
  // One file may hold both, and the certificate is passed on to clients.
  return { certificate: certificate.replace(PRIVATE_KEY_BLOCK, ''), key };
}

function read(file: string, flag: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new UserError(`Cannot read ${flag}: ${messageOf(error)}`);
  }
}

function orExplain<Parsed>(parse: () => Parsed, explanation: string): Parsed {
  try {
    return parse();
  } catch {
    throw new UserError(explanation);
  }
}
