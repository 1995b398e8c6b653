import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { MessageStore } from './store.ts';

let dir: string;
beforeEach(async () => {
  dir = await makeTempDir('inbox');
});
afterEach(() => removeDir(dir));

function fill(store: MessageStore, texts: string[]) {
  for (const text of texts) store.add({ channel: 'sms', from: '', to: '+900', subject: '', text, html: '' });
  return store.all.map(({ text }) => text);
}

it('drops the oldest past its count, on disk too', () => {
  expect(fill(new MessageStore(dir, { messages: 2, characters: 100 }), ['a', 'b', 'c'])).toEqual(['b', 'c']);
  expect(readdirSync(dir)).toHaveLength(2);
});

it('drops the oldest past its size', () => {
  const store = new MessageStore(dir, { messages: 100, characters: 5 });
  expect(fill(store, ['aaa', 'bb', 'ccc'])).toEqual(['bb', 'ccc']);
});

it('carries on in order after a restart, past a damaged file', () => {
  const texts = Array.from({ length: 12 }, (_, index) => `message ${index}`);
  fill(new MessageStore(dir), texts);
  writeFileSync(join(dir, '13.json'), '');
  expect(fill(new MessageStore(dir), ['later'])).toEqual([...texts, 'later']);
});
