import { Badge } from '@valvur/ui';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

/** Marks a reading that a person sent as a test, and any alarm that it raised. */
export function TestBadge(): ReactNode {
  return (
    <Badge icon={FlaskConical}>
      <FormattedMessage id="telemetry.action.test" />
    </Badge>
  );
}
