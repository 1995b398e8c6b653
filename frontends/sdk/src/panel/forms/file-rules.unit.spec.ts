import { expect, it } from 'vitest';
import { refusalOf } from './file-rules.ts';

const RULES = { types: { png: 'image/png', log: 'text/plain' }, maxBytes: 100 };

it.each([
  ['IMG_0042.PNG', 100, undefined],
  ['ağ geçidi.2026-01-05.log', 1, undefined],
  ['photo.png', 101, 'size'],
  ['photo.png', 0, 'empty'],
  ['photo.png.exe', 1, 'type'],
  ['png', 1, 'type'],
  ['a.constructor', 1, 'type'],
])('judges %s of %i bytes: %s', (name, size, refusal) => {
  expect(refusalOf({ name, size }, RULES)).toBe(refusal);
});
