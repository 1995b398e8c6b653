import { expect, it } from 'vitest';
import { describeLine } from './line-words.ts';

const line = { charge: 'rental', item: 'sensor', description: '', quantity: 1, unitPrice: 200, amount: 200 };

it('names the days that a part of a period covers', () => {
  const part = { ...line, share: { days: 10, of: 31 } };
  expect(describeLine(part, 'en')).toBe('Sensor rental, 10 of 31 days');
  expect(describeLine(part, 'tr')).toBe('Sensör kirası, 31 günün 10 günü');
});

it('names no days when a change covers the whole period', () => {
  expect(describeLine({ ...line, share: { days: 31, of: 31 } }, 'en')).toBe('Sensor rental');
});
