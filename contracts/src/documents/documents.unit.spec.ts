import { readFileSync } from 'node:fs';
import { Parser } from '@asyncapi/parser';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, it } from 'vitest';
import { asyncApiDocument } from './asyncapi.ts';
import { openApiDocument } from './openapi.ts';

function committed(name: string) {
  return JSON.parse(readFileSync(new URL(`../../generated/${name}`, import.meta.url), 'utf8'));
}

describe('the generated documents', () => {
  it('are committed as `npm run generate -w contracts` writes them', () => {
    expect(committed('openapi.json')).toEqual(openApiDocument());
    expect(committed('asyncapi.json')).toEqual(asyncApiDocument());
  });

  it('are valid OpenAPI', async () => {
    expect(await new Validator().validate(openApiDocument())).toEqual({ valid: true });
  });

  it('are valid AsyncAPI', { timeout: 60_000 }, async () => {
    const findings = await new Parser().validate(JSON.stringify(asyncApiDocument()));
    const ERROR = 0;

    expect(
      findings.filter(({ severity }) => Number(severity) === ERROR).map(({ message }) => message),
    ).toEqual([]);
  });
});
