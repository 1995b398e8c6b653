import type { Language } from '@valvur/contracts';
import type { MessageLoaders, Messages } from '@valvur/sdk';
import type { UiMessageId } from '@valvur/ui';
import type catalogue from './catalogue/en.json';
import type company from './company/en.json';
import type consent from './consent/en.json';
import type demo from './demo/en.json';
import type common from './en.json';
import type features from './features/en.json';
import type home from './home/en.json';
import type pricing from './pricing/en.json';
import type products from './products/en.json';
import type publications from './publications/en.json';

/** Each folder here is fetched only by the pages that name it. */
interface Bundles {
  catalogue: typeof catalogue;
  company: typeof company;
  consent: typeof consent;
  demo: typeof demo;
  features: typeof features;
  home: typeof home;
  pricing: typeof pricing;
  products: typeof products;
  publications: typeof publications;
}

export type MessageBundle = keyof Bundles;

export type MessageId = keyof typeof common | { [Name in MessageBundle]: keyof Bundles[Name] }[MessageBundle];

declare global {
  namespace FormatjsIntl {
    interface Message {
      ids: MessageId | UiMessageId;
    }
  }
}

/** FormatJS's types ask for every message. A page is given only the bundles that it uses. */
export function joinMessages(...parts: object[]): Record<MessageId | UiMessageId, string> {
  return Object.assign({}, ...parts) as Record<MessageId | UiMessageId, string>;
}

/** What every page needs. */
export const MESSAGES: MessageLoaders<keyof typeof common> = {
  en: () => import('./en.json'),
  tr: () => import('./tr.json'),
};

export async function loadBundles(names: MessageBundle[], language: Language): Promise<Messages> {
  const bundles = await Promise.all(
    names.map((name) => import(`./${name}/${language}.json`) as Promise<{ default: Messages }>),
  );
  return joinMessages(...bundles.map((bundle) => bundle.default));
}
