import { describe, expect, it } from 'vitest';
import { pace, type Storm } from './storm.ts';

/** The seconds at which messages go out, for alarms at these seconds. */
function messagesFor(seconds: number[]) {
  let storm: Storm | undefined;
  const sentAt = seconds.map((second) => {
    const paced = pace(storm, 'warning', second * 1000);
    storm = paced.storm;
    return paced.isHeld ? storm.digestAtMs / 1000 : second;
  });
  return [...new Set(sentAt)];
}

describe('pacing', () => {
  it('delays a second alarm by seconds at most, and separate ones not at all', () => {
    expect(messagesFor([0, 1, 7, 20])).toEqual([0, 5, 7, 20]);
  });

  it('gathers for longer as a storm goes on, and starts afresh after it', () => {
    const storm = Array.from({ length: 500 }, (_, second) => second);
    expect(messagesFor([...storm, 2000])).toEqual([0, 5, 35, 155, 455, 755, 2000]);
  });
});
