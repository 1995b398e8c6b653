import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Has `openssl` write a self-signed certificate for `localhost`, good for a day, and its key. */
export async function makeCertificate(
  dir: string,
  name = 'test',
): Promise<{ tlsCert: string; tlsKey: string }> {
  const files = { tlsCert: join(dir, `${name}-certificate.pem`), tlsKey: join(dir, `${name}-key.pem`) };
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  await promisify(execFile)('openssl', [
    ...request.split(' '),
    '-out',
    files.tlsCert,
    '-keyout',
    files.tlsKey,
  ]);
  return files;
}
