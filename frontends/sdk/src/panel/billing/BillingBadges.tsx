import type { Invoice, InvoiceState, SubscriptionState } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { CalendarX, Check, CircleOff, Clock, type LucideIcon, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const SUBSCRIPTION_ICONS: Record<SubscriptionState, LucideIcon> = {
  active: Check,
  ending: CalendarX,
  ended: CircleOff,
};

const INVOICE_ICONS: Record<InvoiceState, LucideIcon> = {
  open: Clock,
  overdue: TriangleAlert,
  paid: Check,
  credited: Undo2,
  overpaid: Undo2,
};

export function SubscriptionStateBadge({ state }: { state: SubscriptionState }): ReactNode {
  return (
    <Badge icon={SUBSCRIPTION_ICONS[state]}>
      <FormattedMessage id={`subscription.state.${state}`} />
    </Badge>
  );
}

export function InvoiceStateBadge({ invoice }: { invoice: Pick<Invoice, 'state' | 'kind'> }): ReactNode {
  const { state, kind } = invoice;
  return (
    <Badge icon={INVOICE_ICONS[state]} tone={state === 'overdue' ? 'warning' : 'neutral'}>
      <FormattedMessage id={kind === 'credit_note' ? 'invoice.creditNote' : `invoice.state.${state}`} />
    </Badge>
  );
}
