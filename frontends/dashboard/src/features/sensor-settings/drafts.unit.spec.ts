import { describe, expect, it } from 'vitest';
import { calibrationDraftOf, parseCalibration, previewOf, withCalibration } from './calibration-draft.ts';
import { draftOf, parseSensor } from './sensor-draft.ts';

describe('parseSensor', () => {
  const SENSOR = {
    name: 'Fridge',
    category: 'weather',
    expectedIntervalSeconds: 5400,
    hasOwnInterval: true,
  } as const;
  const parse = (change: object) => parseSensor({ ...draftOf(SENSOR), ...change }, SENSOR, 'tr');

  it.each([
    [{}, {}],
    [{ name: ' Freezer ' }, { name: 'Freezer' }],
    [{ category: 'automatic' }, { category: null }],
    [{ interval: '1,5', unit: 'hour' }, {}],
    [{ interval: '7', unit: 'day' }, { expectedIntervalSeconds: 604_800 }],
    [{ interval: ' ' }, { expectedIntervalSeconds: null }],
  ])('sends for %o only %o', (change, body) => {
    expect(parse(change).value).toStrictEqual(body);
  });

  it.each([
    [{ name: '' }, { name: 'form.name.invalid' }],
    [{ interval: '9', unit: 'second' }, { interval: 'sensor.interval.outOfRange' }],
    [{ interval: '8', unit: 'day' }, { interval: 'sensor.interval.outOfRange' }],
    [{ interval: 'often' }, { interval: 'ui.number.not_a_number' }],
  ])('refuses %o', (change, errors) => {
    expect(parse(change)).toEqual({ errors });
  });
});

describe('a calibration', () => {
  const LEVEL = { kind: 'Level', scale: 1.125, offset: -0.0000001 };

  it.each(['en', 'tr'] as const)('reads back as it was shown in %s', (language) => {
    expect(parseCalibration(calibrationDraftOf([LEVEL], 'Level', language), language).value).toEqual(LEVEL);
  });

  it('refuses a scale of 0 and an offset past the limit', () => {
    expect(parseCalibration({ kind: 'Level', scale: '0', offset: '2000000000' }, 'en')).toEqual({
      errors: { scale: 'calibration.scale.invalid', offset: 'calibration.offset.invalid' },
    });
  });

  it('keeps the other kinds, and is removed by a scale of 1 with no offset', () => {
    const warmer = { kind: 'Temperature', scale: 1, offset: 2 };
    expect(withCalibration([LEVEL], warmer)).toEqual([LEVEL, warmer]);
    expect(withCalibration([LEVEL, warmer], { ...warmer, offset: 0 })).toEqual([LEVEL]);
  });

  it('previews from what the device sent, not from the corrected value', () => {
    expect(previewOf(21, { scale: 2, offset: 1 }, { scale: 1, offset: -3 })).toEqual({
      sent: 10,
      corrected: 7,
    });
  });
});
