import { expect, it } from 'vitest';
import { Throttle } from './throttle.ts';

function admittedInAMinute(bytes: number) {
  const throttle = new Throttle({
    MAX_MESSAGES_PER_SECOND: 50,
    MAX_MESSAGE_BURST: 100,
    FLOOD_MESSAGES: 1000,
  });
  const times = Array.from({ length: 3000 }, (_, step) => step * 20_000);
  return times.filter((atMicros) => throttle.admits(atMicros, bytes)).length;
}

it('admits fifty ordinary messages a second, and fewer large ones', () => {
  expect(admittedInAMinute(300)).toBe(3000);
  expect(admittedInAMinute(256 * 1024)).toBe(96);
});
