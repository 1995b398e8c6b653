import type { MessageLoaders } from '@valvur/sdk';
import type { UiMessageId } from '@valvur/ui';
import type en from './en.ts';

export type MessageId = keyof typeof en;

declare global {
  namespace FormatjsIntl {
    interface Message {
      ids: MessageId | UiMessageId;
    }
  }
}

export const MESSAGES: MessageLoaders<MessageId> = {
  en: () => import('./en.ts'),
  tr: () => import('./tr.ts'),
};
