import type { BatchEntry, ReadingBatch } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { START, unseenEntries } from './raw-position.ts';

const [OLD, NEW] = ['2026-01-01T00:00:00.000Z', '2026-02-01T00:00:00.000Z'];

function batch(uplinkStreamCreatedAt: string, ...places: (number | [number, number])[]): ReadingBatch {
  const entries = places.map((place): BatchEntry => {
    const [sequence, piece] = typeof place === 'number' ? [place] : place;
    return {
      type: 'uplink',
      sequence,
      piece,
      arrivalMicros: 0,
      gatewayId: 'gateway',
      online: true,
      readings: [],
    };
  });
  return { uplinkStreamCreatedAt, entries };
}

function unseen(...batches: ReadingBatch[]) {
  return unseenEntries(batches, START).entries.map(({ sequence }) => sequence);
}

describe('unseen entries', () => {
  it('leave out a repeat, however its batch was cut', () => {
    expect(unseen(batch(OLD, 1, 4), batch(OLD, 1), batch(OLD, 4, 9))).toEqual([1, 4, 9]);
  });

  it('start afresh in a new stream, and ignore the old one from then on', () => {
    expect(unseen(batch(OLD, 900), batch(NEW, 1), batch(OLD, 901), batch(NEW, 2))).toEqual([900, 1, 2]);
  });

  it('include a later message under a sequence that was used before', () => {
    const reused = batch(OLD, 3, 4);
    for (const entry of reused.entries) entry.arrivalMicros = entry.sequence;

    expect(unseen(batch(OLD, 900), reused, reused)).toEqual([900, 3, 4]);
  });

  it('take each piece of a divided uplink once', () => {
    expect(unseen(batch(OLD, [5, 0]), batch(OLD, [5, 0]), batch(OLD, [5, 1], 6))).toEqual([5, 5, 6]);
  });
});
