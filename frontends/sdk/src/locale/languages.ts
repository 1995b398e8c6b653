import type { Language } from '@valvur/contracts';

export const LANGUAGES: Record<Language, { locale: string; nativeName: string }> = {
  tr: { locale: 'tr-TR', nativeName: 'Türkçe' },
  en: { locale: 'en-US', nativeName: 'English' },
};

export type Messages = Record<string, string>;

/** A frontend's messages, fetched one language at a time. Naming its ids makes a missing one a type error. */
export type MessageLoaders<Id extends string = string> = Record<
  Language,
  () => Promise<{ default: Record<Id, string> }>
>;
