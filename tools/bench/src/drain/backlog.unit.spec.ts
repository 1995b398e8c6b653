import { describe, expect, it } from 'vitest';
import { LIMIT_CELSIUS } from '../rig/fleet.ts';
import { backlogOf, MIN_ROUNDS } from './backlog.ts';

describe('a backlog', () => {
  it.each([MIN_ROUNDS, 80])('of %i rounds has the readings and the crossings that it says', (roundCount) => {
    const gateways = Array.from({ length: 201 }, (_, index) => ({ code: `gw${index}` }));
    const { rounds, readings, alarms } = backlogOf(gateways, roundCount);

    const over = new Set<string>();
    const found = { readings: 0, alarms: 0 };
    for (const { code, payload } of rounds.flat()) {
      const { AM2301, BMP280 } = JSON.parse(payload);
      for (const [index, sensor] of [AM2301, BMP280].entries()) {
        found.readings += Object.keys(sensor).length;
        if (sensor.Temperature <= LIMIT_CELSIUS) over.delete(`${code} ${index}`);
        else if (!over.has(`${code} ${index}`)) {
          over.add(`${code} ${index}`);
          found.alarms++;
        }
      }
    }
    expect(found).toEqual({ readings, alarms });
  });
});
