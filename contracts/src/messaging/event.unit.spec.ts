import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { defineEvent, type EventEnvelope, readEvent } from './event.ts';
import { COMMANDS, EVENTS } from './registry.ts';

const Renamed = defineEvent({
  type: 'devices.thing.renamed',
  summary: 'Gained a language, then a reason.',
  data: z.object({ name: z.string(), language: z.string(), reason: z.string() }),
  upcasters: [(data) => ({ ...data, language: 'tr' }), (data) => ({ ...data, reason: 'unknown' })],
});

function dataOf(schemaVersion: number, data: unknown) {
  return readEvent(Renamed, { type: Renamed.type, schemaVersion, data } as EventEnvelope).data;
}

describe('reading an event', () => {
  it('takes only the steps that its version lacks', () => {
    expect(dataOf(1, { name: 'a' })).toEqual({ name: 'a', language: 'tr', reason: 'unknown' });
    expect(dataOf(2, { name: 'a', language: 'en' })).toEqual({
      name: 'a',
      language: 'en',
      reason: 'unknown',
    });
  });

  it("accepts a newer producer's", () => {
    const known = { name: 'a', language: 'en', reason: 'typo' };
    expect(dataOf(4, { ...known, colour: 'red' })).toEqual(known);
  });
});

describe('the registry', () => {
  it('has each type once, usable as a subject', () => {
    const types = [...EVENTS, ...COMMANDS].map(({ type }) => type);
    expect(new Set(types).size).toBe(types.length);
    expect(types.filter((type) => !/^[a-z]+(\.[a-z-]+){1,2}$/.test(type))).toEqual([]);
  });
});
