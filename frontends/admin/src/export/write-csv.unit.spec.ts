import { expect, it } from 'vitest';
import { majorUnits } from './sheet.ts';
import { writeCsv } from './write-csv.ts';

const ROW = [
  'Çınar; Gıda',
  majorUnits(-123_456),
  { day: '2028-02-29' },
  new Date('2026-12-31T21:00:05Z'),
  null,
];

it('writes numbers, days and times as an English spreadsheet reads them', () => {
  expect(writeCsv([ROW], 'en', 'UTC')).toBe(
    '\uFEFF"Çınar; Gıda",-1234.56,2028-02-29,2026-12-31 21:00:05,\r\n',
  );
});

it("writes them as a Turkish one does, on the user's clock", () => {
  expect(writeCsv([ROW], 'tr', 'Europe/Istanbul')).toBe(
    '\uFEFF"Çınar; Gıda";-1234,56;29.02.2028;01.01.2027 00:00:05;\r\n',
  );
});

it.each(['=1+1', '+90 555', '-2', '@SUM(A1)', '  =1', '＝1'])('keeps %s from becoming a formula', (text) => {
  expect(writeCsv([[text]], 'en', 'UTC')).toBe(`\uFEFF'${text}\r\n`);
});

it('keeps quotes and line breaks inside their cell', () => {
  expect(writeCsv([['a "b"\n=c', 'd']], 'tr', 'UTC')).toBe('\uFEFF"a ""b""\n=c";d\r\n');
});
