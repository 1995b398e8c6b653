import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_SLUG_LENGTH, SLUG, slugOf } from './slugs.ts';

it.each([
  ["İlaç Dolabı'nda Isı", 'ilac-dolabinda-isi'],
  ['IŞIK, ÇİĞ NOKTASI VE ÖLÇÜM', 'isik-cig-noktasi-ve-olcum'],
  ['Kâğıt kayıt mı?'.normalize('NFD'), 'kagit-kayit-mi'],
  ['  2–8 °C: what’s safe?  ', '2-8-c-whats-safe'],
  ['Põhja-Tallinn Straße', 'pohja-tallinn-strasse'],
  ['温度', ''],
  [`${'a'.repeat(70)} ${'b'.repeat(20)}`, 'a'.repeat(70)],
])('makes a slug of %j', (title, slug) => {
  expect(slugOf(title)).toBe(slug);
});

it('gives a valid slug or none, and leaves a slug as it is', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 200, size: 'large' }), (title) => {
      const slug = slugOf(title);
      expect(slug === '' || SLUG.test(slug)).toBe(true);
      expect(slug.length).toBeLessThanOrEqual(MAX_SLUG_LENGTH);
      expect(slugOf(slug)).toBe(slug);
    }),
    { seed: 1 },
  );
});
