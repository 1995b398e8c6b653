import type { Ticket, TicketChange, TicketSide } from '@valvur/contracts';
import { Button, Card, type Fact, FactList, TextLink, TimeAgo } from '@valvur/ui';
import { Check, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { usePathTo } from '#singletons';
import { useCommand } from '../../queries/hooks.ts';
import { ErrorNotice } from '../loading/ErrorNotice.tsx';
import { TICKET_ROUTES } from './sides.ts';
import { PriorityField } from './TicketFields.tsx';
import styles from './TicketPage.module.css';

/** What a ticket is about, with its priority and the button that closes or reopens it. */
export function TicketDetails({ ticket, side }: { ticket: Ticket; side: TicketSide }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const command = useCommand(TICKET_ROUTES[side].change);
  const change = (body: TicketChange): void => command.mutate({ params: { id: ticket.id }, body });
  const { gatewayId, gatewayName } = ticket;
  const isClosed = ticket.status === 'closed';

  const facts: Fact[] = [];
  if (side === 'staff')
    facts.push({ label: intl.formatMessage({ id: 'ticket.company' }), value: ticket.companyName });
  if (gatewayId && gatewayName) {
    const link = <TextLink to={pathTo('gateway', { id: gatewayId })}>{gatewayName}</TextLink>;
    facts.push({
      label: intl.formatMessage({ id: 'ticket.gateway' }),
      value: side === 'staff' ? gatewayName : link,
    });
  }
  facts.push(
    { label: intl.formatMessage({ id: 'ticket.openedAt' }), value: <TimeAgo at={ticket.openedAt} /> },
    { label: intl.formatMessage({ id: 'ticket.changedAt' }), value: <TimeAgo at={ticket.changedAt} /> },
  );

  return (
    <Card>
      <FactList facts={facts} />
      <div className={styles.controls}>
        <PriorityField value={ticket.priority} onChange={(priority) => change({ priority })} />
        <Button
          icon={isClosed ? RotateCcw : Check}
          isPending={command.isPending}
          onPress={() => change({ status: isClosed ? 'open' : 'closed' })}
        >
          <FormattedMessage id={isClosed ? 'ticket.reopen' : 'ticket.close'} />
        </Button>
        <ErrorNotice error={command.error} />
      </div>
    </Card>
  );
}
