import { expect, it } from 'vitest';
import { countriesIn } from './countries.ts';

it('lists the 249 countries of ISO 3166 and Kosovo, each once, in the order of the language', () => {
  const countries = countriesIn('tr');
  const labels = countries.map(({ label }) => label);

  expect([countries.length, new Set(labels).size]).toEqual([250, 250]);
  expect(countries).toContainEqual({ id: 'DE', label: 'Almanya' });
  expect(labels.indexOf('Çad')).toBeGreaterThan(labels.indexOf('Cibuti'));
});
