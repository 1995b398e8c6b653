import type { TicketSide } from '@valvur/contracts';
import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { usePathTo } from '#singletons';
import { useResource } from '../../queries/hooks.ts';
import { Loaded } from '../loading/Loaded.tsx';
import { RecordFallback } from '../loading/RecordFallback.tsx';
import { Conversation } from './Conversation.tsx';
import { ReplyForm } from './ReplyForm.tsx';
import { TICKET_FRESHNESS, TICKET_ROUTES } from './sides.ts';
import { StatusBadge } from './TicketBadges.tsx';
import { TicketDetails } from './TicketDetails.tsx';
import styles from './TicketPage.module.css';

/** The ticket in the address, as one side sees it. */
export function TicketPage({ side }: { side: TicketSide }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { id = '' } = useParams();
  const query = useResource(TICKET_ROUTES[side].read, { params: { id } }, TICKET_FRESHNESS[side]);
  const parent = {
    to: pathTo(side === 'staff' ? 'adminSupport' : 'support'),
    label: intl.formatMessage({ id: 'support.title' }),
  };
  const ticket = query.data;

  if (!ticket)
    return (
      <RecordFallback title={intl.formatMessage({ id: 'ticket.title' })} parent={parent} query={query} />
    );
  return (
    <Page
      title={ticket.subject}
      description={intl.formatMessage({ id: 'ticket.numbered' }, { number: String(ticket.number) })}
      status={<StatusBadge status={ticket.status} side={side} />}
      parent={parent}
    >
      <Loaded query={query}>
        {() => (
          <div className={styles.layout}>
            <div className={styles.thread}>
              <Conversation messages={ticket.messages} side={side} />
              <ReplyForm key={ticket.id} ticket={ticket} side={side} />
            </div>
            <TicketDetails ticket={ticket} side={side} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
