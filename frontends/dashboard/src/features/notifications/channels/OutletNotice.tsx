import { usePathTo } from '@valvur/sdk';
import { Notice, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { OUTLET_IDS, useOutlets } from './channel-queries.ts';

/** Says which messages reach nobody for want of a provider, if any do. */
export function OutletNotice(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const outlets = useOutlets().data;
  if (!outlets || OUTLET_IDS.every((id) => outlets[id] === 'provider')) return null;

  const sentences = (['local_inbox', 'not_configured'] as const).flatMap((outlet) => {
    const names = OUTLET_IDS.filter((id) => outlets[id] === outlet).map((id) =>
      intl.formatMessage({ id: `outlet.${id}` }),
    );
    if (names.length === 0) return [];
    return intl.formatMessage({ id: `outlet.notice.${outlet}` }, { channels: intl.formatList(names) });
  });

  return (
    <Notice tone="warning">
      {sentences.join(' ')}{' '}
      <TextLink to={pathTo('providers')}>
        <FormattedMessage id="providers.link" />
      </TextLink>
    </Notice>
  );
}
