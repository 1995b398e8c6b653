import { describe, expect, it } from 'vitest';
import { MAX_RUN, runsOf } from './event-runs.ts';

const sequencesOf = (events: [number, string | null][]) =>
  runsOf(events.map(([sequence, companyId]) => ({ sequence, companyId }))).map((run) =>
    run.map(({ sequence }) => sequence),
  );

describe('runsOf', () => {
  it('ends a run at another company, a gap or a repeat', () => {
    const events: [number, string | null][] = [
      [1, 'a'],
      [2, 'a'],
      [3, null],
      [4, 'a'],
      [6, 'a'],
      [6, 'a'],
      [7, 'a'],
    ];

    expect(sequencesOf(events)).toEqual([[1, 2], [3], [4], [6], [6, 7]]);
  });

  it('keeps a run short', () => {
    const runs = sequencesOf(Array.from({ length: MAX_RUN + 1 }, (_, index) => [index + 1, 'a']));

    expect(runs.map(({ length }) => length)).toEqual([MAX_RUN, 1]);
  });
});
