import type { Contact, NamedQuery } from '@valvur/contracts';
import { LANGUAGES } from '@valvur/sdk';
import { Badge, ButtonRow, CellDetail, type DataColumn } from '@valvur/ui';
import { Check, PhoneOff } from 'lucide-react';
import type { IntlShape } from 'react-intl';
import { NO_VALUE } from '../../readings/reading-format.ts';

export function contactColumns(intl: IntlShape): DataColumn<Contact, NamedQuery['sort']>[] {
  return [
    { header: intl.formatMessage({ id: 'form.name' }), sort: 'name', cell: ({ name }) => name },
    { header: intl.formatMessage({ id: 'delivery.channel.email' }), cell: ({ email }) => email ?? NO_VALUE },
    {
      header: intl.formatMessage({ id: 'contact.phone' }),
      cell: ({ phone, phoneVerified }) =>
        phone === null ? (
          NO_VALUE
        ) : (
          <ButtonRow>
            {phone}
            <Badge icon={phoneVerified ? Check : PhoneOff} tone={phoneVerified ? 'neutral' : 'warning'}>
              {intl.formatMessage({ id: phoneVerified ? 'contact.verified' : 'contact.unverified' })}
            </Badge>
          </ButtonRow>
        ),
    },
    {
      header: intl.formatMessage({ id: 'notifications.language' }),
      cell: ({ language, timeZone }) => (
        <>
          {LANGUAGES[language].nativeName}
          {timeZone && <CellDetail>{timeZone}</CellDetail>}
        </>
      ),
    },
  ];
}
