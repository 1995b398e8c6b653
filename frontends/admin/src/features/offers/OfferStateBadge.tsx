import type { OfferState } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { CalendarX2, Check, PencilLine, Send, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS = { draft: PencilLine, sent: Send, expired: CalendarX2, accepted: Check, withdrawn: Undo2 };

export function OfferStateBadge({ state }: { state: OfferState }): ReactNode {
  return (
    <Badge icon={ICONS[state]}>
      <FormattedMessage id={`offers.state.${state}`} />
    </Badge>
  );
}
