import { createIntl } from 'react-intl';
import { describe, expect, it } from 'vitest';
import en from '../../locale/en.ts';
import tr from '../../locale/tr.ts';
import { ReadingFormat } from './reading-format.ts';

const english = new ReadingFormat(createIntl({ locale: 'en-US', messages: en as never }), 'en');
const turkish = new ReadingFormat(createIntl({ locale: 'tr-TR', messages: tr as never }), 'tr');

describe('ReadingFormat', () => {
  it.each([
    ['Temperature', 19.62, '19.6 °C', '19,6 °C'],
    ['Temperature', -0.01, '0.0 °C', '0,0 °C'],
    ['Humidity', 55.4, '55%', '%55'],
    ['Power', 1520, '1,520 W', '1.520 W'],
    ['Water', 1, 'Wet', 'Islak'],
    ['Uncatalogued', 3, '3.00', '3,00'],
  ])('writes %s %d as "%s" and "%s"', (kind, value, ...expected) => {
    expect([english.value(kind, value), turkish.value(kind, value)]).toEqual(expected);
  });
});
