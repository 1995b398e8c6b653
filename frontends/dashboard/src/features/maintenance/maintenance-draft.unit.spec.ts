import { describe, expect, it } from 'vitest';
import { BLANK_MAINTENANCE, type MaintenanceDraft, parseMaintenance } from './maintenance-draft.ts';

const CLOCK = { now: Date.parse('2026-03-02T10:00:00Z'), timeZone: 'Europe/Istanbul' };
const parse = (change: Partial<MaintenanceDraft>) =>
  parseMaintenance({ ...BLANK_MAINTENANCE, name: 'Defrosting', scope: 'company', ...change }, CLOCK);

describe('parseMaintenance', () => {
  it.each<[Partial<MaintenanceDraft>, string | undefined, string | null]>([
    [{}, undefined, '2026-03-02T11:00:00.000Z'],
    [{ end: 'byHand' }, undefined, null],
    [
      { start: 'atTime', startDay: '2026-03-03', end: 'fourHours' },
      '2026-03-03T05:00:00.000Z',
      '2026-03-03T09:00:00.000Z',
    ],
    [{ end: 'atTime', endDay: '2026-03-02' }, undefined, '2026-03-02T15:00:00.000Z'],
  ])('plans %o from %s to %s', (change, startsAt, endsAt) => {
    expect(parse(change).value).toMatchObject({ startsAt, endsAt, silencesSafety: false });
  });

  it.each<[Partial<MaintenanceDraft>, object]>([
    [{ scope: 'gateway' }, { gatewayId: 'form.choose' }],
    [{ start: 'atTime' }, { startDay: 'maintenance.noMoment' }],
    [{ end: 'atTime', endDay: '2026-03-02', endTime: '13:00' }, { endDay: 'maintenance.endsTooSoon' }],
    [{ weekly: { days: [], from: '08:00', to: '09:00' } }, { weekly: 'ui.window.noDay' }],
  ])('refuses %o', (change, errors) => {
    expect(parse(change)).toEqual({ errors });
  });
});
