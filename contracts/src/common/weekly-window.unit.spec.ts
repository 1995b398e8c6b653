import { describe, expect, it } from 'vitest';
import { EVERY_DAY, isWithin, nextChangeOf, type WeeklyWindow } from './weekly-window.ts';

const TALLINN = 'Europe/Tallinn';

/** The next few moments at which the window opens or closes. */
function changesOf(window: WeeklyWindow, after: string, count: number) {
  let atMs = Date.parse(after);
  return Array.from({ length: count }, () => {
    atMs = nextChangeOf([window], TALLINN, atMs)!;
    return new Date(atMs).toISOString().slice(5, 16);
  });
}

describe('a weekly window', () => {
  it.each([
    ['Friday 03:00', '2026-01-02T03:00+02:00', false],
    ['Friday 22:00', '2026-01-02T22:00+02:00', true],
    ['Saturday 03:00', '2026-01-03T03:00+02:00', true],
    ['Saturday 07:00', '2026-01-03T07:00+02:00', false],
    ['Saturday 23:00', '2026-01-03T23:00+02:00', false],
  ])('from 22:00 to 07:00 on Fridays, at %s', (_, at, isOpen) => {
    expect(isWithin([{ days: [5], from: '22:00', to: '07:00' }], TALLINN, Date.parse(at))).toBe(isOpen);
  });

  it('runs from Sunday night into Monday, west of Greenwich too', () => {
    const window = { days: [7], from: '23:00', to: '01:00' };
    expect(isWithin([window], 'America/St_Johns', Date.parse('2026-01-05T00:30-03:30'))).toBe(true);
  });

  it('is an hour shorter on the night that clocks go forward, and an hour longer when they go back', () => {
    const night = { days: [6], from: '22:00', to: '07:00' };
    expect(changesOf(night, '2026-03-28T00:00Z', 2)).toEqual(['03-28T20:00', '03-29T04:00']);
    expect(changesOf(night, '2026-10-24T00:00Z', 2)).toEqual(['10-24T19:00', '10-25T05:00']);
  });

  it('opens at the jump if its start is skipped', () => {
    expect(changesOf({ days: [7], from: '03:30', to: '05:00' }, '2026-03-28T00:00Z', 1)).toEqual([
      '03-29T01:00',
    ]);
  });

  it('never changes if it is all day, every day', () => {
    expect(nextChangeOf([{ days: EVERY_DAY, from: '00:00', to: '00:00' }], TALLINN, 0)).toBeUndefined();
  });
});
