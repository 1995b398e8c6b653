import type { Language } from '@valvur/contracts';
import type { RemoteModule } from '@valvur/sdk';
import { type ComponentType, createElement } from 'react';
import { IntlProvider } from 'react-intl';
import { MESSAGES } from './locale/messages.ts';
import { LivePage } from './page/LivePage.tsx';
import { ERROR_SCREEN, loadEntry, type PageEntry, PAGES } from './pages.ts';

function loaderOf(entry: PageEntry): (language: Language) => Promise<ComponentType> {
  return async (language) => {
    const loaded = await loadEntry(entry, language);
    return () => createElement(LivePage, loaded);
  };
}

export const remote: RemoteModule = {
  Provider: IntlProvider as RemoteModule['Provider'],
  messages: MESSAGES,
  pages: Object.fromEntries(Object.entries(PAGES).map(([id, entry]) => [id, loaderOf(entry)])),
  errorScreen: loaderOf(ERROR_SCREEN),
};
