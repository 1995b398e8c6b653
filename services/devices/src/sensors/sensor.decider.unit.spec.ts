import { describe, expect, it } from 'vitest';
import { type SensorCommand, sensorDecider } from './sensor.decider.ts';

const sight = (...kinds: string[]): SensorCommand => ({
  type: 'RecordSighting',
  gatewayId: 'gateway',
  key: 'hall',
  name: 'hall',
  source: 'zigbee2mqtt',
  kinds,
});

/** What the last of the commands decides. */
function decided(...commands: SensorCommand[]) {
  let state = sensorDecider.initialState;
  return commands
    .map((command) => {
      const events = sensorDecider.decide(command, state);
      state = events.reduce(sensorDecider.evolve, state);
      return events;
    })
    .at(-1);
}

describe('a sensor', () => {
  it('has no category while its readings do not tell', () => {
    expect(decided(sight('LinkQuality'))).toMatchObject([
      { type: 'devices.sensor.discovered', data: { category: null } },
    ]);
  });

  it('takes its category from the most telling kind so far', () => {
    expect(decided(sight('Temperature'), sight('Temperature', 'Smoke'))).toEqual([
      { type: 'devices.sensor.kinds-added', data: { kinds: ['Smoke'], category: 'fire' } },
    ]);
  });

  it('keeps a category that a person chose', () => {
    const chosen: SensorCommand = { type: 'Change', change: { category: 'door' } };
    expect(decided(sight('Temperature'), chosen, sight('Smoke'))).toMatchObject([
      { data: { category: 'door' } },
    ]);
  });

  it('records nothing for a repeat', () => {
    expect(decided(sight('Temperature', 'Smoke'), sight('Smoke'))).toEqual([]);
  });

  it('follows a rename on the gateway, unless a person has named it', () => {
    const rekey: SensorCommand = { type: 'Rekey', key: 'lobby' };
    const named: SensorCommand = { type: 'Change', change: { name: 'Front door' } };

    expect(decided(sight('Contact'), rekey)).toMatchObject([
      { data: { key: 'lobby' } },
      { data: { name: 'lobby' } },
    ]);
    expect(decided(sight('Contact'), named, rekey)).toMatchObject([{ data: { key: 'lobby' } }]);
  });

  it.each([
    ['Contact', 'A state cannot be scaled'],
    ['Humidity', 'The sensor reports Temperature, Contact'],
  ])('refuses to scale %s', (kind, message) => {
    const change = { calibrations: [{ kind, scale: 2, offset: 0 }] };
    expect(() => decided(sight('Temperature', 'Contact'), { type: 'Change', change })).toThrow(message);
  });
});
