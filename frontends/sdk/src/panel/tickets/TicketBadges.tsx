import type { TicketPriority, TicketSide, TicketStatus } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { ArrowDown, ArrowUp, Check, ChevronsUp, Clock, Equal, Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const STATUS_ICONS = { open: Clock, answered: Reply, closed: Check };
const PRIORITY_ICONS = { low: ArrowDown, normal: Equal, high: ArrowUp, urgent: ChevronsUp };

export function StatusBadge({ status, side }: { status: TicketStatus; side: TicketSide }): ReactNode {
  return (
    <Badge icon={STATUS_ICONS[status]}>
      <FormattedMessage id={`ticket.status.${side}.${status}`} />
    </Badge>
  );
}

export function PriorityBadge(props: { priority: TicketPriority; status: TicketStatus }): ReactNode {
  const { priority, status } = props;
  const isPressing = priority === 'urgent' && status !== 'closed';
  return (
    <Badge icon={PRIORITY_ICONS[priority]} tone={isPressing ? 'danger' : 'neutral'}>
      <FormattedMessage id={`ticket.priority.${priority}`} />
    </Badge>
  );
}
