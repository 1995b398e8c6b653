import type { Language } from '@valvur/contracts';
import { LANGUAGES } from '@valvur/sdk';
import { createIntl, type IntlShape } from 'react-intl';
// The query makes each a module of its own, which the bundler trims to the keys that are spelled out below.
import en from './en.json?boot';
import tr from './tr.json?boot';

/** Every page loads these, in both languages: they are the words that explain a failed download. */
const BOOT_MESSAGES: Record<Language, Record<string, string>> = {
  en: {
    'failure.description': en['failure.description'],
    'failure.retry': en['failure.retry'],
    'failure.title': en['failure.title'],
    'language.chosen': en['language.chosen'],
    'menu.panel': en['menu.panel'],
    'toast.close': en['toast.close'],
  },
  tr: {
    'failure.description': tr['failure.description'],
    'failure.retry': tr['failure.retry'],
    'failure.title': tr['failure.title'],
    'language.chosen': tr['language.chosen'],
    'menu.panel': tr['menu.panel'],
    'toast.close': tr['toast.close'],
  },
};

/** For the few words that the shell says where no provider of its own stands above. */
export function intlFor(language: Language): IntlShape {
  return createIntl({ locale: LANGUAGES[language].locale, messages: BOOT_MESSAGES[language] });
}
