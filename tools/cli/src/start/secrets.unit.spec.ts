import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { loadSecrets } from './secrets.ts';

let dataDir: string;
let file: string;
beforeEach(async () => {
  dataDir = await makeTempDir('secrets');
  file = join(dataDir, 'secrets.json');
});
afterEach(() => removeDir(dataDir));

it('generates each secret once, and no two alike', () => {
  expect(loadSecrets(dataDir)).toEqual(loadSecrets(dataDir));
  const values = Object.values(JSON.parse(readFileSync(file, 'utf8')));
  expect(new Set(values).size).toBe(values.length);
});

it('adds the secrets that a file lacks, and keeps the rest', () => {
  writeFileSync(file, '\uFEFF{\r\n  "operatorKey": "kept"\r\n}\r\n');
  const secrets = loadSecrets(dataDir);
  expect(secrets.operatorKey).toBe('kept');
  expect(Buffer.from(secrets.secretKeys.alerts, 'base64url')).toHaveLength(32);
});

it('never writes over a damaged file', () => {
  writeFileSync(file, '{"operatorKey": "ke');
  expect(() => loadSecrets(dataDir)).toThrow(file);
  expect(readFileSync(file, 'utf8')).toBe('{"operatorKey": "ke');
});

it('makes no new secrets for a database that was created with others', () => {
  mkdirSync(join(dataDir, 'postgres/cluster'), { recursive: true });
  expect(() => loadSecrets(dataDir)).toThrow(`${file} is missing`);
});
