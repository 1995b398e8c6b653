import { DEFAULT_LANGUAGE, type Language, type LetterFile } from '@valvur/contracts';

/** A message in words, as plain text throughout. Each channel lays it out, and escapes it, in its own way. */
export interface Letter {
  language: Language;
  /** Enough to act on by itself. */
  subject: string;
  /** The subject unless given. */
  heading?: string;
  tone?: 'alarm' | 'relief';
  paragraphs?: string[];
  facts?: [name: string, fact: string][];
  list?: string[];
  code?: { label: string; value: string };
  /** The first is the main one. */
  links: Link[];
  replyTo?: string;
  files?: LetterFile[];
  /** For an SMS, with each name that a user gave cut to this length. Never a link: Turkish operators block them. */
  brief: (nameLength: number) => string;
}

export interface Link {
  label: string;
  url: string;
}

export interface Reader {
  language: Language;
  /** Null means the zone of the alarm's own site. */
  timeZone: string | null;
  publicUrl: string;
  /** If they may acknowledge what they are told of. */
  acknowledgeUrl?: string;
}

const OPEN = { en: 'Open in Valvur', tr: "Valvur'da aç" };

export function urlOf(path: string, { language, publicUrl }: Reader): string {
  return new URL((language === DEFAULT_LANGUAGE ? '' : `/${language}`) + path, publicUrl).href;
}

export function linkToPanel(path: string, reader: Reader): Link {
  return { label: OPEN[reader.language], url: urlOf(path, reader) };
}

/** All but the heading, the code and the links. */
export function linesOf({ paragraphs = [], facts = [], list = [] }: Letter): string[] {
  return [...paragraphs, ...facts.map(([name, fact]) => `${name}: ${fact}`), ...list];
}

export function cut(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length <= length
    ? text
    : `${characters
        .slice(0, length - 1)
        .join('')
        .trimEnd()}.`;
}
