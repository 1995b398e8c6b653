import type { Messages } from '@valvur/sdk';
import { type ReactNode, useMemo } from 'react';
import { IntlProvider, useIntl } from 'react-intl';
import { joinMessages } from './messages.ts';

/** Adds a bundle's messages to those above. Dates are in UTC, so that the server and the browser write the same. */
export function MoreMessages({ messages, children }: { messages: Messages; children: ReactNode }): ReactNode {
  const { locale, messages: above } = useIntl();
  const all = useMemo(() => joinMessages(above, messages), [above, messages]);
  return (
    <IntlProvider locale={locale} messages={all} timeZone="UTC">
      {children}
    </IntlProvider>
  );
}
