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
  it('are committed as `npm run generate` writes them', () => {
    expect(committed('openapi.json')).toEqual(openApiDocument());
    expect(committed('asyncapi.json')).toEqual(asyncApiDocument());
  });

  it('are valid OpenAPI', async () => {
    expect(await new Validator().validate(openApiDocument())).toEqual({ valid: true });
  });

  // A schema checks every item of a list that has no bound, and a megabyte of faulty ones fills the heap.
  it('bound every list that a request may hold', () => {
    const { paths, components } = committed('openapi.json');
    function unboundedIn(node: unknown, place: string): string[] {
      if (typeof node !== 'object' || node === null) return [];
      if ('$ref' in node) return unboundedIn(components.schemas[String(node.$ref).split('/').at(-1)!], place);
      if ('type' in node && node.type === 'array' && !('maxItems' in node)) return [place];
      return Object.entries(node).flatMap(([key, inner]) =>
        key === 'responses' ? [] : unboundedIn(inner, `${place} ${key}`),
      );
    }

    expect(unboundedIn(paths, '')).toEqual([]);
  });

  it('are valid AsyncAPI', { timeout: 60_000 }, async () => {
    const findings = await new Parser().validate(JSON.stringify(asyncApiDocument()));
    const ERROR = 0;

    expect(
      findings.filter(({ severity }) => Number(severity) === ERROR).map(({ message }) => message),
    ).toEqual([]);
  });
});
