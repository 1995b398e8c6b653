import { Badge } from '@valvur/ui';
import { Check, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function ActiveBadge({ isActive }: { isActive: boolean }): ReactNode {
  return (
    <Badge icon={isActive ? Check : PowerOff} tone={isActive ? 'neutral' : 'warning'}>
      <FormattedMessage id={isActive ? 'notifications.on' : 'notifications.off'} />
    </Badge>
  );
}
