import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kitMigrations } from '@valvur/kit';
import { ROOT } from '@valvur/servers';
import { describe, expect, it } from 'vitest';
import { STATEFUL } from '../deployables.ts';
import { type Release, releaseBreaks } from './release-breaks.ts';

const RELEASED = join(ROOT, 'tools/deploy/released');
const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

const migrations = Object.fromEntries(
  [{ name: 'kit', migrations: kitMigrations }, ...STATEFUL].flatMap((owner) =>
    owner.migrations.map(({ name, sql }) => [`${owner.name}/${name}`, hash('sha256', sql)]),
  ),
);
const current = () => ({
  openapi: read(ROOT, 'contracts/generated/openapi.json'),
  asyncapi: read(ROOT, 'contracts/generated/asyncapi.json'),
  migrations: { ...migrations },
});

it('breaks nothing that was released', () => {
  const released: Release = {
    openapi: read(RELEASED, 'openapi.json'),
    asyncapi: read(RELEASED, 'asyncapi.json'),
    migrations: read(RELEASED, 'migrations.json'),
  };

  expect(releaseBreaks(released, current())).toEqual([]);
});

describe('the check', () => {
  type Draft = ReturnType<typeof current>;
  const registering = ({ openapi }: Draft) => openapi.paths['/api/v1/gateways'].post;
  const resolved = ({ openapi }: Draft, schema: { $ref?: string }) =>
    schema.$ref ? openapi.components.schemas[schema.$ref.split('/').at(-1)!] : schema;
  const body = (draft: Draft) =>
    resolved(draft, registering(draft).requestBody.content['application/json'].schema);
  const answer = (draft: Draft) =>
    resolved(draft, registering(draft).responses[201].content['application/json'].schema);
  const EVENT = 'devices.gateway.registered';
  const event = ({ asyncapi }: Draft) => asyncapi.channels[EVENT].messages[EVENT].payload.properties;
  const require = (schema: Draft['openapi']) => {
    schema.properties.colour = { type: 'string' };
    schema.required.push('colour');
  };
  const breaksAfter = (change: (draft: Draft) => unknown) => {
    const draft = current();
    change(draft);
    return releaseBreaks(current(), draft);
  };

  it.each<[string, (draft: Draft) => unknown]>([
    ['POST /api/v1/gateways is gone', (draft) => delete draft.openapi.paths['/api/v1/gateways'].post],
    ['body.colour is now required', (draft) => require(body(draft))],
    ['body.name accepts less than before', (draft) => (body(draft).properties.name.maxLength = 3)],
    ['201.code is gone', (draft) => delete answer(draft).properties.code],
    ['201.code was string and is number', (draft) => (answer(draft).properties.code.type = 'number')],
    [
      '201.code may now be null',
      (draft) => (answer(draft).properties.code = { anyOf: [{ type: 'string' }, { type: 'null' }] }),
    ],
    ['201.code may now be missing', (draft) => (answer(draft).required = ['id'])],
    [`${EVENT}.data.code is gone`, (draft) => delete event(draft).data.properties.code],
    [`${EVENT}.data.colour is now required`, (draft) => require(event(draft).data)],
    [`${EVENT} is no longer at`, (draft) => (draft.asyncapi.channels[EVENT].address = 'elsewhere')],
    ['telemetry/001-readings was edited', (draft) => (draft.migrations['telemetry/001-readings'] = 'other')],
  ])('finds: %s', (expected, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(expected));
  });

  it('lets things be added', () => {
    const breaks = breaksAfter((draft) => {
      body(draft).properties.colour = { type: 'string' };
      require(answer(draft));
      require(event(draft).data);
      event(draft).schemaVersion.maximum++;
      draft.migrations['devices/999-colours'] = 'new';
    });

    expect(breaks).toEqual([]);
  });
});

// What `npm run record-release` runs, with Vitest's --update, once the rest has passed.
describe.runIf(process.env.RECORD_RELEASE)('recording a release', () => {
  it.each(Object.entries(current()))('keeps its %s', async (name, content) => {
    await expect(`${JSON.stringify(content, null, 2)}\n`).toMatchFileSnapshot(join(RELEASED, `${name}.json`));
  });
});
