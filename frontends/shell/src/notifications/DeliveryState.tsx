import type { Delivery } from '@valvur/contracts';
import { Badge, CellDetail } from '@valvur/ui';
import { Check, CircleAlert, Clock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS: Record<Delivery['state'], LucideIcon> = { queued: Clock, accepted: Check, failed: CircleAlert };

export function DeliveryState({ delivery: { state, reason } }: { delivery: Delivery }): ReactNode {
  return (
    <>
      <Badge icon={ICONS[state]} tone={state === 'failed' ? 'danger' : 'neutral'}>
        <FormattedMessage id={`delivery.state.${state}`} />
      </Badge>
      {reason && (
        <CellDetail>
          <FormattedMessage id={`delivery.reason.${reason}`} />
        </CellDetail>
      )}
    </>
  );
}
