import { expect, it } from 'vitest';
import { parseNote } from './note-draft.ts';

it('acknowledges without words, but adds no empty note', () => {
  const blank = { cause: ' ', action: '' };
  expect(parseNote(blank, { needsWords: false }).value).toEqual({ cause: '', action: '' });
  expect(parseNote(blank, { needsWords: true })).toEqual({ errors: { cause: 'alarm.note.empty' } });
});

it('refuses too long a text at its own field', () => {
  const draft = { cause: 'a'.repeat(1000), action: 'a'.repeat(1001) };
  expect(parseNote(draft, { needsWords: false })).toEqual({ errors: { action: 'alarm.note.invalid' } });
});
