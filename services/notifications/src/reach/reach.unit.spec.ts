import { expect, it } from 'vitest';
import { MessageCount } from './message-count.ts';
import { uncoveredHours } from './uncovered-hours.ts';

it("finds the hours that no shift covers, on the site's own clock", () => {
  const weekdays = {
    shifts: [{ days: [1, 2, 3, 4, 5], from: '08:00', to: '18:00' }],
    timeZone: 'Europe/Istanbul',
  };

  expect(uncoveredHours([weekdays], 'Europe/Tallinn', Date.parse('2026-01-07T10:00Z'))).toEqual([
    { days: [1, 2, 3, 4, 5], from: '00:00', to: '07:00' },
    { days: [1, 2, 3, 4, 5], from: '17:00', to: '00:00' },
    { days: [6, 7], from: '00:00', to: '00:00' },
  ]);
});

it('counts a digest as one message, and every alarm to a webhook', () => {
  const count = new MessageCount({ severity: 'warning', kind: 'Temperature' });

  for (let n = 0; n < 10; n++) count.add(new Set(['sms +1', 'webhook a']), n, null);
  count.add(new Set(), 10, 11);

  expect(count.estimate).toMatchObject({ messages: { sms: 2, webhook: 10, email: 0 }, unheard: 1 });
});
