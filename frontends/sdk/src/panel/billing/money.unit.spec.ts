import { expect, it } from 'vitest';
import { dayBefore } from './days.ts';
import { moneyText, parseMoney } from './money.ts';

it.each([
  ['0', 0],
  ['19.99', 1999],
  ['1,1', 110],
  ['4.35', 435],
  [' 1250, ', 125_000],
  ['₺1.250,50', 125_050],
  ['1,234,567.8', 123_456_780],
  ['1 250,50 €', 125_050],
  ['9999999999999.99', 999_999_999_999_999],
])('reads %j as %i minor units', (text, amount) => {
  expect(parseMoney(text)).toBe(amount);
});

it.each(['', '1.250', '1,250', '-5', '1e3', '12.345,678', '1.25.50', '99999999999999', 'ten'])(
  'takes %j for no amount',
  (text) => {
    expect(parseMoney(text)).toBeUndefined();
  },
);

it('writes an amount as it would be typed', () => {
  expect([moneyText(5, 'en'), moneyText(125_050, 'tr')]).toEqual(['0.05', '1250,50']);
});

it('finds the last day before an end, across a leap day and a new year', () => {
  expect(['2028-03-01', '2027-01-01'].map(dayBefore)).toEqual(['2028-02-29', '2026-12-31']);
});
