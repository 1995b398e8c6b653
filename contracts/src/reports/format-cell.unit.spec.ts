import { expect, it } from 'vitest';
import { cellFormatter } from './format-cell.ts';

it.each([
  [99.999, { type: 'percent' }, '99.99%', '%99,99'],
  [100, { type: 'percent' }, '100.00%', '%100,00'],
  [-0.001, { type: 'number', decimals: 1, unit: '°C' }, '0.0 °C', '0,0 °C'],
  [90_029, { type: 'duration' }, '1 d 1 h', '1 gün 1 sa'],
  [125, { type: 'duration' }, '2 min 5 s', '2 dk 5 sn'],
  [1234.5, { type: 'money', currency: 'TRY' }, '₺1,234.50', '₺1.234,50'],
  [
    Date.parse('2026-10-25T01:30Z'),
    { type: 'time' },
    '25 Oct 2026, 03:30 (+02:00)',
    '25.10.2026 03:30 (+02:00)',
  ],
  [Date.parse('2026-10-25T02:30Z'), { type: 'time' }, '25 Oct 2026, 04:30', '25.10.2026 04:30'],
  [null, { type: 'percent' }, '–', '–'],
] as const)('words %s as %j', (cell, format, en, tr) => {
  const inLanguage = (language: 'en' | 'tr') =>
    cellFormatter({ language, timeZone: 'Europe/Tallinn' })(cell, format);

  expect([inLanguage('en'), inLanguage('tr')]).toEqual([en, tr]);
});

it.each([
  ['en', '2027-03-04', '4 Mar 2027'],
  ['en', '2027-03', 'Mar 2027'],
  ['tr', '2026-10-25 03:00 (+02:00)', '25.10.2026 03:00 (+02:00)'],
  ['tr', '2027-01', 'Oca 2027'],
] as const)('writes in %s the step %s as %s, whatever the zone', (language, label, text) => {
  expect(cellFormatter({ language, timeZone: 'America/Lima' })(label, { type: 'calendar' })).toBe(text);
});
