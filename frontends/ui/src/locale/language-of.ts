import type { Language } from '@valvur/contracts';

export function languageOfLocale(locale: string): Language {
  return locale.startsWith('tr') ? 'tr' : 'en';
}
