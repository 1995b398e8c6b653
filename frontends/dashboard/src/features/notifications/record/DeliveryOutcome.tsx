import type { Delivery } from '@valvur/contracts';
import { CellDetail } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { hasGone } from './delivery-facts.ts';
import { DeliveryStateBadge } from './DeliveryStateBadge.tsx';

/** A message's state, why it is in it, and what happens next. */
export function DeliveryOutcome({ delivery }: { delivery: Delivery }): ReactNode {
  const { state, reason, cause, nextAttemptAt } = delivery;
  const intl = useIntl();

  return (
    <>
      <DeliveryStateBadge state={state} />
      {reason && (
        <CellDetail>
          <FormattedMessage id={`delivery.reason.${reason}`} />
        </CellDetail>
      )}
      {state === 'unknown' && (
        <CellDetail>
          <FormattedMessage id="delivery.replyLost" />
        </CellDetail>
      )}
      {cause && !hasGone(delivery) && (
        <CellDetail>
          <code>{cause}</code>
        </CellDetail>
      )}
      {state === 'queued' && nextAttemptAt && (
        <CellDetail>
          <FormattedMessage
            id="delivery.nextAttempt"
            values={{ time: intl.formatDate(nextAttemptAt, { dateStyle: 'medium', timeStyle: 'short' }) }}
          />
        </CellDetail>
      )}
    </>
  );
}
