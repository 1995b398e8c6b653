import type { Language } from '@valvur/contracts';
import type { UiMessageId } from '@valvur/ui';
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

/** Both languages come with `AppRoot`. A public page loads only `boot-messages.ts`. */
export const MESSAGES: Record<Language, Record<MessageId, string>> = { en, tr };
