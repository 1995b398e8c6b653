import type { GivenMatter } from '../deliveries/envelope.ts';
import { type Letter, type Reader, urlOf } from './letter.ts';

/** A letter that another service has worded. */
export function givenLetter({ wording, replyTo, files }: GivenMatter, reader: Reader): Letter {
  const { link, ...words } = wording[reader.language];
  return {
    ...words,
    language: reader.language,
    links: link ? [{ label: link.label, url: urlOf(link.path, reader) }] : [],
    replyTo,
    files,
    brief: () => words.subject,
  };
}
