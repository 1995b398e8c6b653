import type { Delivery } from '@valvur/contracts';
import { Badge, ButtonRow, CellDetail } from '@valvur/ui';
import { Check, CircleAlert, Clock, FlaskConical, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS: Record<Delivery['state'], LucideIcon> = { queued: Clock, accepted: Check, failed: CircleAlert };

export function DeliveryState({ delivery: { state, reason, test } }: { delivery: Delivery }): ReactNode {
  return (
    <>
      <ButtonRow>
        <Badge icon={ICONS[state]} tone={state === 'failed' ? 'danger' : 'neutral'}>
          <FormattedMessage id={`delivery.state.${state}`} />
        </Badge>
        {test && (
          <Badge icon={FlaskConical}>
            <FormattedMessage id="delivery.test" />
          </Badge>
        )}
      </ButtonRow>
      {reason && (
        <CellDetail>
          <FormattedMessage id={`delivery.reason.${reason}`} />
        </CellDetail>
      )}
    </>
  );
}
