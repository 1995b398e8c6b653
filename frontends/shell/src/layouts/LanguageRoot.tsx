import { LANGUAGES, useLanguage } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import { type ReactNode, useLayoutEffect } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { MESSAGES } from '../locale/messages.ts';

export function LanguageRoot(): ReactNode {
  const language = useLanguage();

  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <UiProvider locale={LANGUAGES[language].locale} messages={MESSAGES[language]}>
      <Outlet />
      <ScrollRestoration />
    </UiProvider>
  );
}
