import { describe, expect, it } from 'vitest';
import { parseDecimal } from './parse-decimal.ts';

describe.each(['tr', 'en'] as const)('parseDecimal in %s', (language) => {
  it.each([
    ['2,5', 2.5],
    ['2.5', 2.5],
    [' -18 ', -18],
    ['−0,5', -0.5],
    [',5', 0.5],
    ['0,125', 0.125],
    ['0.125', 0.125],
    ['1500', 1500],
  ])('reads "%s" as %d', (text, value) => {
    expect(parseDecimal(text, language)).toEqual({ ok: true, value });
  });

  it.each(['', '-', ',', '8 °C', '1.234,5', '0x10', '1e3', 'Infinity'])('refuses "%s"', (text) => {
    expect(parseDecimal(text, language)).toEqual({ ok: false, reason: 'not_a_number' });
  });
});

it("does not guess whether the language's thousands separator is a decimal one", () => {
  expect(parseDecimal('1,500', 'en')).toEqual({ ok: false, reason: 'ambiguous' });
  expect(parseDecimal('1.500', 'tr')).toEqual({ ok: false, reason: 'ambiguous' });
  expect(parseDecimal('1.500', 'en')).toEqual({ ok: true, value: 1.5 });
  expect(parseDecimal('1,500', 'tr')).toEqual({ ok: true, value: 1.5 });
});
