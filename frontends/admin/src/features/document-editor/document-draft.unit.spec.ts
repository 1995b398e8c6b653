import type { DocumentText } from '@valvur/contracts';
import { expect, it } from 'vitest';
import {
  BLANK_DOCUMENT,
  effectiveSlugOf,
  gapOf,
  languageWithFault,
  parseDocument,
} from './document-draft.ts';

function draftWith(english: Partial<DocumentText>) {
  const written = { ...BLANK_DOCUMENT.texts.tr, title: 'İlaç Dolabında Isı', body: 'Metin' };
  return { ...BLANK_DOCUMENT, texts: { tr: written, en: { ...written, ...english } } };
}

it('takes the slug from the title until one is typed, and again once it is cleared', () => {
  expect(effectiveSlugOf(draftWith({ slug: 'own' }).texts.en)).toBe('own');
  expect(effectiveSlugOf(draftWith({ slug: ' ' }).texts.en)).toBe('ilac-dolabinda-isi');
  expect(parseDocument(draftWith({ slug: '' })).value?.texts.en.slug).toBeNull();
});

it('says which language holds a fault', () => {
  const draft = draftWith({ slug: 'Not A Slug' });
  expect(parseDocument(draft).faults).toEqual({ 'texts.en.slug': { id: 'document.slug.invalid' } });
  expect(languageWithFault(draft)).toBe('en');
});

it.each([
  ['first', { id: 'fault.wholeNumber' }],
  ['1.5', { id: 'fault.wholeNumber' }],
  ['-1', { id: 'fault.tooSmall', limit: 0 }],
])('refuses the position %s', (position, fault) => {
  expect(parseDocument({ ...BLANK_DOCUMENT, position }).faults).toEqual({ position: fault });
});

it('saves an untranslated draft, but finds what publishing lacks', () => {
  expect(parseDocument(draftWith({ body: '' })).value).toBeDefined();
  expect(gapOf(draftWith({ body: '\n' }))).toEqual({ language: 'en', lacks: 'text' });
  expect(gapOf(draftWith({ title: '???' }))).toEqual({ language: 'en', lacks: 'slug' });
  expect(gapOf(draftWith({}))).toBeUndefined();
});
