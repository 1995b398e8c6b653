import { describe, expect, it } from 'vitest';
import { alarmDelays, liveDelays } from './delays.ts';
import { humidityOf } from './publishing.ts';

describe('delays', () => {
  it("take no earlier alarm, nor another gateway's, for the one that is missing", () => {
    const crossedAt = new Map([
      ['a', 100],
      ['b', 200],
    ]);
    const heard = [
      { gatewayId: 'b', at: 50 },
      { gatewayId: 'a', at: 340 },
    ];

    expect(alarmDelays({ crossedAt }, heard)).toEqual([240, Infinity]);
  });

  it('make a skipped live value wait for the one that replaced it', () => {
    const sentAt = new Map([['a', [0, 1000, 2000, 3000]]]);
    const seen = [
      { humidity: humidityOf(0), at: 1100 },
      { humidity: humidityOf(2), at: 2300 },
    ];

    expect(liveDelays({ sentAt }, new Map([['a', seen]]))).toEqual([1100, 1300, 300, Infinity]);
  });
});
