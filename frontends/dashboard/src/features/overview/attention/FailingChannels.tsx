import { usePathTo } from '@valvur/sdk';
import { MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useChannelHealth } from '../../notifications/channels/channel-queries.ts';
import { FailingChannelRow } from '../../notifications/channels/FailingChannelRow.tsx';
import { AttentionPanel, ROWS_PER_PANEL } from './AttentionPanel.tsx';

/** For those who manage notifications. Channels belong to the company, so the site filter does not narrow them. */
export function FailingChannels({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const failing = useChannelHealth().data?.failing ?? [];
  if (failing.length === 0) return otherwise;

  return (
    <AttentionPanel
      tone="danger"
      icon={MailWarning}
      title={intl.formatMessage({ id: 'channels.failingCount' }, { count: failing.length })}
      to={pathTo('channels')}
    >
      {failing.slice(0, ROWS_PER_PANEL).map((each) => (
        <FailingChannelRow key={each.webhookId ?? each.channel} failing={each} />
      ))}
    </AttentionPanel>
  );
}
