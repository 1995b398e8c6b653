import { type ReactNode, useMemo } from 'react';
import { I18nProvider } from 'react-aria-components';
import { IntlProvider } from 'react-intl';
import en from './en.json';
import { languageOfLocale } from './language-of.ts';
import tr from './tr.json';

export type UiMessageId = keyof typeof en;

interface UiProviderProps {
  locale: string;
  /** The frontend's own; the design system's are added. */
  messages: Record<string, string>;
  children: ReactNode;
}

export function UiProvider({ locale, messages, children }: UiProviderProps): ReactNode {
  const allMessages = useMemo((): Record<string, string> => {
    const own: Record<UiMessageId, string> = { en, tr }[languageOfLocale(locale)];
    return { ...own, ...messages };
  }, [locale, messages]);

  return (
    <IntlProvider locale={locale} messages={allMessages}>
      <I18nProvider locale={locale}>{children}</I18nProvider>
    </IntlProvider>
  );
}
