import { describe, expect, it } from 'vitest';
import { matchesSearch } from './search.ts';

describe('matchesSearch', () => {
  it.each([
    ['İzmir deposu', 'izmir'],
    ['İzmir deposu', 'IZMIR'],
    ['Işık sensörü', 'ışık'],
    ['Işık sensörü', 'işik'],
    ['FRIDGE', 'fridge'],
    ['Aşı dolabı', ' AŞI '],
    ['I\u0307zmir', 'izmir'],
    ['Anything', ''],
  ])('finds "%s" by "%s"', (text, search) => {
    expect(matchesSearch(text, search)).toBe(true);
  });

  it.each([
    ['İzmir deposu', 'ankara'],
    ['Fridge', '.*'],
  ])('does not find "%s" by "%s"', (text, search) => {
    expect(matchesSearch(text, search)).toBe(false);
  });
});
