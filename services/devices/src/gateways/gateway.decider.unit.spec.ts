import { describe, expect, it } from 'vitest';
import { type GatewayCommand, gatewayDecider, UNSET_DETAILS } from './gateway.decider.ts';

const register: GatewayCommand = {
  type: 'Register',
  code: 'gw1',
  details: { ...UNSET_DETAILS, name: 'Fridge' },
};
const seen = (presence: 'online' | 'offline' | 'not_reporting'): GatewayCommand => ({
  type: 'RecordPresence',
  presence,
  at: '2026-01-01T00:00:00Z',
});
const change = (details = {}, status?: 'active' | 'inactive'): GatewayCommand => ({
  type: 'Change',
  details,
  descriptionChanged: false,
  status,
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
    expect(
      eventsAfter(register, seen('online'), seen('online'), seen('not_reporting'), seen('offline')),
    ).toEqual(['registered', 'came-online', 'stopped-reporting', 'went-offline']);
  });

  it('has no presence before it is registered, and ignores any after it is deleted', () => {
    expect(() => eventsAfter(seen('online'))).toThrow('No such gateway');
    expect(eventsAfter(register, { type: 'Delete' }, seen('online'))).toEqual(['registered', 'deleted']);
  });

  it('records nothing for a change to what it already is', () => {
    expect(eventsAfter(register, change({ name: 'Fridge' }, 'active'))).toEqual(['registered']);
  });

  it('leaves retirement only by being replaced', () => {
    expect(() => eventsAfter(register, { type: 'Retire' }, change({}, 'active'))).toThrow(/retired/);
    expect(eventsAfter(register, { type: 'Retire' }, { type: 'Replace' }).slice(2)).toEqual([
      'replaced',
      'activated',
    ]);
  });
});
