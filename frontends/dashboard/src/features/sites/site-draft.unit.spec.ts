import { expect, it } from 'vitest';
import { draftOfSite, parseSite } from './site-draft.ts';

const DRAFT = { name: ' Depot ', address: ' ', coordinates: '', timeZone: 'Europe/Istanbul' };

it('needs only a name and a zone', () => {
  expect(parseSite(DRAFT).value).toEqual({
    name: 'Depot',
    address: null,
    coordinates: null,
    timeZone: 'Europe/Istanbul',
  });
});

it.each(['41.008, -28.978', '41.008,-28.978', ' 41.008 −28.978 ', '41,008, -28,978', '41,008; -28,978'])(
  'reads the coordinates %j',
  (coordinates) => {
    expect(parseSite({ ...DRAFT, coordinates }).value?.coordinates).toEqual({
      latitude: 41.008,
      longitude: -28.978,
    });
  },
);

it.each(['41.008', '41,008', '91, 0', '0, 181', '1, 2, 3', 'north, east', '1e1, 2'])(
  'refuses the coordinates %j',
  (coordinates) => {
    expect(parseSite({ ...DRAFT, coordinates })).toEqual({
      errors: { coordinates: 'site.coordinates.invalid' },
    });
  },
);

it('saves an untouched site as it was', () => {
  const details = {
    name: 'Buoy',
    address: 'Gulf of Guinea',
    coordinates: { latitude: 0.0000001, longitude: -0.5 },
    timeZone: 'UTC',
  };
  expect(parseSite(draftOfSite({ id: 'any', ...details })).value).toEqual(details);
});
