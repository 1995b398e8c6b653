import { storeLanguage, useLanguage, useLanguageWasChosen } from '@valvur/sdk';
import { showToast } from '@valvur/ui/toast';
import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { type Location, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { writeHeadLinks } from './head-links.ts';
import { intlFor } from './boot-messages.ts';

/** Follows the address's language. It draws nothing, since a public page below it is hydrated. */
export function LanguageRoot(): ReactNode {
  const language = useLanguage();
  const wasChosen = useLanguageWasChosen();
  const { key, pathname } = useLocation();

  useEffect(() => writeHeadLinks(pathname), [pathname]);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    storeLanguage(language);
  }, [language]);

  useEffect(() => {
    if (!wasChosen) return;
    showToast({ message: intlFor(language).formatMessage({ id: 'language.chosen' }, { code: language }) });
  }, [language, wasChosen, key]);

  return (
    <>
      <Outlet />
      <ScrollRestoration getKey={scrollKeyOf} />
    </>
  );
}

/** The router gives every freshly loaded document the same key, so one page would open where another was left. */
function scrollKeyOf({ key, pathname }: Location): string {
  return key === 'default' ? pathname : key;
}
