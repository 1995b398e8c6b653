import type { Condition } from '@valvur/contracts';
import { createIntl } from 'react-intl';
import { describe, expect, it } from 'vitest';
import en from '../../locale/en.ts';
import { ReadingFormat } from '../readings/reading-format.ts';
import { conditionWords, plainCondition } from './condition-words.ts';
import { weeklyText } from './weekly-text.ts';

const intl = createIntl({ locale: 'en-US', messages: en as never });
const format = new ReadingFormat(intl, 'en');

describe('a condition in words', () => {
  it.each<[string, Condition, string]>([
    ['Temperature', { type: 'above', value: 8.25 }, 'Temperature above 8.25\u00A0°C'],
    ['Temperature', { type: 'outside', min: 2, max: 8 }, 'Temperature outside 2\u00A0°C to 8\u00A0°C'],
    [
      'Humidity',
      { type: 'rate', direction: 'falling', change: 5, seconds: 600 },
      'Humidity down by 5% within 10 min',
    ],
    ['Humidity', { type: 'no_data', seconds: 3600 }, 'Humidity: no data for 1 hr'],
    ['Water', { type: 'state', value: 1 }, 'Water leak: Wet'],
    ['Contact', { type: 'above', value: 0 }, 'Contact: Open'],
    ['Contact', { type: 'above', value: 0.5 }, 'Contact: Open'],
    ['Contact', { type: 'below', value: 1 }, 'Contact: Closed'],
    ['Contact', { type: 'not_equal', value: 0 }, 'Contact: Open'],
    ['', { type: 'offline' }, 'Gateway offline'],
  ])('gives %s %o as "%s"', (kind, condition, expected) => {
    const plain = plainCondition(kind, condition);
    const words = conditionWords(intl, format, kind, plain);
    expect(intl.formatMessage({ id: `condition.${plain.type}` }, words)).toBe(expected);
  });
});

describe('weeklyText', () => {
  it.each([
    [[5, 4, 3, 2, 1], '22:00', '07:00', 'Mon–Fri 22:00–07:00'],
    [[1, 3, 5], '08:00', '09:00', 'Mon, Wed, Fri 08:00–09:00'],
    [[1, 2, 3, 4, 5, 6, 7], '00:00', '00:00', 'every day, all day'],
  ])('gives %o from %s to %s as "%s"', (days, from, to, expected) => {
    expect(weeklyText(intl, { days, from, to })).toBe(expected);
  });
});
