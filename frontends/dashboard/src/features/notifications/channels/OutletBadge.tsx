import type { Outlet } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Check, Inbox, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const MARKS = {
  provider: { tone: 'neutral', icon: Check },
  local_inbox: { tone: 'warning', icon: Inbox },
  not_configured: { tone: 'warning', icon: Unplug },
} as const;

export function OutletBadge({ outlet }: { outlet: Outlet }): ReactNode {
  return (
    <Badge {...MARKS[outlet]}>
      <FormattedMessage id={`outlet.state.${outlet}`} />
    </Badge>
  );
}
