import type { ReactNode } from 'react';
import { IntlProvider, useIntl } from 'react-intl';
import { useChosenTimeZone } from './time-zone.ts';

/** Adds the user's zone to the provider above, so that every time below is formatted in it. */
export function InUserZone({ children }: { children: ReactNode }): ReactNode {
  const { locale, messages, formats, defaultRichTextElements } = useIntl();
  const timeZone = useChosenTimeZone();
  return (
    <IntlProvider {...{ locale, messages, formats, defaultRichTextElements, timeZone }}>
      {children}
    </IntlProvider>
  );
}
