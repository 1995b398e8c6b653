import type { Language } from '@valvur/contracts';
import { LANGUAGES } from '@valvur/sdk';
import type { UiMessageId } from '@valvur/ui';
import { createIntl, type IntlShape } from 'react-intl';
import en from './en.json';
import tr from './tr.json';

export type MessageId = keyof typeof en;

declare global {
  namespace FormatjsIntl {
    interface Message {
      ids: MessageId | UiMessageId;
    }
  }
}

/** Both languages are bundled: these are the words that explain a failed download. */
export const MESSAGES: Record<Language, Record<MessageId, string>> = { en, tr };

/** For the few words that the shell says where no provider of its own stands above. */
export function intlFor(language: Language): IntlShape {
  const messages: Record<string, string> = MESSAGES[language];
  return createIntl({ locale: LANGUAGES[language].locale, messages });
}
