import type { Language } from '@valvur/contracts';
import { LANGUAGES, type PageId } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { loadRemote } from './load-remote.ts';

const TIMEOUT_MS = 10_000;

/** A remote's page, ready to render. A remote that hangs fails like one that is down. */
export async function loadRemotePage(name: string, page: PageId, language: Language): Promise<ReactNode> {
  const timeout = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => timeout.reject(new Error(`The remote "${name}" took too long.`)),
    TIMEOUT_MS,
  );
  try {
    return await Promise.race([assemblePage(name, page, language), timeout.promise]);
  } finally {
    clearTimeout(timer);
  }
}

async function assemblePage(name: string, page: PageId, language: Language): Promise<ReactNode> {
  const { pages, messages, Provider } = await loadRemote(name);
  const loadPage = pages[page];
  if (!loadPage) throw new Error(`The remote "${name}" has no page "${page}".`);
  const [Page, catalogue] = await Promise.all([loadPage(), messages[language]()]);
  return (
    <Provider locale={LANGUAGES[language].locale} messages={catalogue.default}>
      <Page />
    </Provider>
  );
}
