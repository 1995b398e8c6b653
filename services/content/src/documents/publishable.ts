import { type DocumentContent, forEachLanguage, type Language, slugOf } from '@valvur/contracts';
import { invalidField } from '@valvur/kit';

/** The slugs that it would be published under. Refuses one that a visitor would find half written. */
export function slugsToPublish(content: DocumentContent): Record<Language, string> {
  return forEachLanguage((language) => slugIn(content, language));
}

function slugIn({ texts }: DocumentContent, language: Language): string {
  const { title, body, slug } = texts[language];
  const field = `content.texts.${language}`;
  if (!title) throw invalidField(`${field}.title`, 'Is needed for publishing');
  if (!body.trim()) throw invalidField(`${field}.body`, 'Is needed for publishing');

  const chosen = slug ?? slugOf(title);
  if (!chosen) throw invalidField(`${field}.slug`, 'Is needed, since the title has no Latin letter or digit');
  return chosen;
}
