import type { BatchEntry } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { ContactBook } from './contact-book.ts';

const heard = (seconds: number, online = true): BatchEntry => ({
  type: 'uplink',
  sequence: 0,
  arrivalMicros: seconds * 1e6,
  gatewayId: 'gateway',
  online,
  readings: [],
});
const tick = (seconds: number): BatchEntry => ({ type: 'tick', sequence: 0, arrivalMicros: seconds * 1e6 });

describe('the contact book', () => {
  it('reports a change of presence at once, and last-seen times every ten seconds', () => {
    const book = new ContactBook();
    const take = (...entries: BatchEntry[]) =>
      book.take(entries).map(({ online, arrivalMicros }) => [online, arrivalMicros / 1e6]);

    expect(take(tick(100), heard(101))).toEqual([[true, 101]]);
    expect(take(heard(102), heard(103), tick(109))).toEqual([]);
    expect(take(tick(110))).toEqual([[true, 103]]);
    expect(take(tick(120))).toEqual([]);
    expect(take(heard(121, false))).toEqual([[false, 121]]);
  });
});
