import type { TicketQuery, TicketSide, TicketSummary } from '@valvur/contracts';
import { CellDetail, type DataColumn, TextLink, TimeAgo } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { usePathTo } from '#singletons';
import { TICKET_PAGES } from './sides.ts';
import { PriorityBadge, StatusBadge } from './TicketBadges.tsx';

export function useTicketColumns(side: TicketSide): DataColumn<TicketSummary, TicketQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'ticket.subject' }),
      sort: 'subject',
      cell: ({ id, subject, companyName, gatewayName }) => (
        <>
          <TextLink to={pathTo(TICKET_PAGES[side], { id })}>{subject}</TextLink>
          <CellDetail>
            {[side === 'staff' && companyName, gatewayName].filter(Boolean).join(' · ')}
          </CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'ticket.number' }),
      sort: '-number',
      cell: ({ number }) => `#${number}`,
    },
    {
      header: intl.formatMessage({ id: 'ticket.status' }),
      cell: ({ status }) => <StatusBadge status={status} side={side} />,
    },
    {
      header: intl.formatMessage({ id: 'ticket.priority' }),
      sort: '-urgency',
      cell: ({ priority, status }) => <PriorityBadge priority={priority} status={status} />,
    },
    {
      header: intl.formatMessage({ id: 'ticket.changedAt' }),
      sort: '-changedAt',
      cell: ({ changedAt }) => <TimeAgo at={changedAt} />,
    },
  ];
}
