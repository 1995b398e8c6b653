import { expect, it } from 'vitest';
import { fileNameOf } from './file-name.ts';

const MARCH = { from: '2026-02-28T21:00:00Z', to: '2026-03-31T21:00:00Z', timeZone: 'Europe/Istanbul' };

it('names the first and the last day in the report’s zone, and keeps Turkish letters', () => {
  expect(fileNameOf({ ...MARCH, title: '../Aşı dolabı: 2/8' }, 'pdf')).toBe(
    'Aşı-dolabı-2-8_2026-03-01_2026-03-31.pdf',
  );
});

it('names one day once, and does without a title that has no letters', () => {
  expect(fileNameOf({ ...MARCH, to: '2026-03-01T21:00:00Z', title: '***' }, 'csv')).toBe('2026-03-01.csv');
});
