import { Badge } from '@valvur/ui';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function RejectedBadge(): ReactNode {
  return (
    <Badge tone="warning" icon={Ban}>
      <FormattedMessage id="telemetry.status.rejected" />
    </Badge>
  );
}
