import { expect, it } from 'vitest';
import { compassPointOf } from './compass.ts';

it.each([
  [0, 'n'],
  [22, 'n'],
  [23, 'ne'],
  [225, 'sw'],
  [338, 'n'],
  [360, 'n'],
])('calls a wind from %i° %s', (degrees, point) => {
  expect(compassPointOf(degrees)).toBe(point);
});
