import type { Language } from '@valvur/contracts';

export const LANGUAGES: Record<Language, { locale: string; nativeName: string }> = {
  tr: { locale: 'tr-TR', nativeName: 'Türkçe' },
  en: { locale: 'en-US', nativeName: 'English' },
};

// Public pages load this module, so it takes only types from the contracts and leaves zod behind.
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/** The language whose paths have no prefix. */
export const UNPREFIXED_LANGUAGE: Language = 'tr';

export type Messages = Record<string, string>;

/** A frontend's messages, fetched one language at a time. Naming its ids makes a missing one a type error. */
export type MessageLoaders<Id extends string = string> = Record<
  Language,
  () => Promise<{ default: Record<Id, string> }>
>;
