import { describe, expect, it } from 'vitest';
import { sensorDecider } from './sensor.decider.ts';

function sight(kinds: string[], known?: string[]) {
  const command = {
    type: 'RecordSighting',
    gatewayId: 'gateway',
    key: '0x52D9',
    name: 'Hall',
    kinds,
  } as const;
  return sensorDecider.decide(
    command,
    known ? { discovered: true, kinds: known } : sensorDecider.initialState,
  );
}

describe('a sensor', () => {
  it('has no category while its readings do not tell', () => {
    expect(sight(['LinkQuality'])).toMatchObject([
      { type: 'devices.sensor.discovered', data: { category: null } },
    ]);
  });

  it('takes its category from the most telling kind so far', () => {
    expect(sight(['Temperature', 'Smoke'], ['Temperature'])).toEqual([
      { type: 'devices.sensor.kinds-added', data: { kinds: ['Smoke'], category: 'fire' } },
    ]);
  });

  it('records nothing for a repeat', () => {
    expect(sight(['Smoke'], ['Temperature', 'Smoke'])).toEqual([]);
  });
});
