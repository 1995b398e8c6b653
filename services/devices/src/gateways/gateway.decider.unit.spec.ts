import { describe, expect, it } from 'vitest';
import { type GatewayCommand, gatewayDecider } from './gateway.decider.ts';

const register: GatewayCommand = { type: 'Register', name: 'Fridge', code: 'gw1', siteId: null };
const presence = (online: boolean): GatewayCommand => ({
  type: 'RecordPresence',
  online,
  at: '2026-01-01T00:00:00Z',
});

function eventsAfter(...commands: GatewayCommand[]) {
  let state = gatewayDecider.initialState;
  return commands.flatMap((command) => {
    const events = gatewayDecider.decide(command, state);
    state = events.reduce(gatewayDecider.evolve, state);
    return events.map(({ type }) => type.split('.').at(-1));
  });
}

describe('a gateway', () => {
  it('records only changes of presence', () => {
    expect(eventsAfter(register, presence(false), presence(true), presence(true), presence(false))).toEqual([
      'registered',
      'came-online',
      'went-offline',
    ]);
  });

  it('has no presence before it is registered', () => {
    expect(() => eventsAfter(presence(true))).toThrow('No such gateway');
  });
});
