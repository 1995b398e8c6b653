import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeCertificate, makeTempDir, removeDir } from '@valvur/testing';
import { afterAll, expect, it } from 'vitest';
import { loadMqttTls } from './mqtt-tls.ts';

const dir = await makeTempDir('tls');
afterAll(() => removeDir(dir));
const [files, other] = [await makeCertificate(dir), await makeCertificate(dir, 'other')];
const { tlsCert, tlsKey } = files;

it('keeps the key out of the certificate when one file holds both', () => {
  const both = join(dir, 'both.pem');
  writeFileSync(both, readFileSync(tlsKey, 'utf8') + readFileSync(tlsCert, 'utf8'));
  expect(loadMqttTls({ tlsCert: both, tlsKey: both })?.certificate).toBe(readFileSync(tlsCert, 'utf8'));
});

it.each([
  ['together', { tlsCert }],
  ['Cannot read --tls-key', { tlsCert, tlsKey: join(dir, 'missing.pem') }],
  ['no PEM certificate', { tlsCert: tlsKey, tlsKey: tlsCert }],
  ['no unencrypted PEM private key', { tlsCert, tlsKey: tlsCert }],
  ['is not the key', { tlsCert, tlsKey: other.tlsKey }],
])('explains a mistake: %s', (explanation, given) => {
  expect(() => loadMqttTls(given)).toThrow(explanation);
});

it('refuses an expired certificate', () => {
  expect(() => loadMqttTls(files, new Date(Date.now() + 2 * 86_400_000))).toThrow('expired');
});
