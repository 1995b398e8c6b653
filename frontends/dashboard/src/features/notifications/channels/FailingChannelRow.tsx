import type { FailingChannel } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Row, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** Leads to that channel's messages in the record. */
export function FailingChannelRow({ failing }: { failing: FailingChannel }): ReactNode {
  const { channel, webhookName, failures, since, cause } = failing;
  const intl = useIntl();
  const pathTo = usePathTo();
  const channelName = intl.formatMessage({ id: `delivery.channel.${channel}` });
  return (
    <Row
      to={`${pathTo('notifications')}?channel=${channel}`}
      title={webhookName ? `${channelName} · ${webhookName}` : channelName}
      detail={cause}
      value={intl.formatMessage({ id: 'channels.failures' }, { count: failures })}
      valueDetail={<TimeAgo at={since} />}
    />
  );
}
