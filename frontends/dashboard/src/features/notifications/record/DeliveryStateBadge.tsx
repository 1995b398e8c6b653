import type { DeliveryState } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Check, CheckCheck, CircleAlert, CircleHelp, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const MARKS = {
  queued: { tone: 'neutral', icon: Clock },
  accepted: { tone: 'neutral', icon: Check },
  delivered: { tone: 'neutral', icon: CheckCheck },
  failed: { tone: 'danger', icon: CircleAlert },
  unknown: { tone: 'warning', icon: CircleHelp },
} as const;

export function DeliveryStateBadge({ state }: { state: DeliveryState }): ReactNode {
  return (
    <Badge {...MARKS[state]}>
      <FormattedMessage id={`delivery.state.${state}`} />
    </Badge>
  );
}
