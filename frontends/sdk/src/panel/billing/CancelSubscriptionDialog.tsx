import { type Subscription, subscriptionRoutes } from '@valvur/contracts';
import { Checkbox, FormText, Notice } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useCommand } from '../../queries/hooks.ts';
import { FormDialog } from '../forms/FormDialog.tsx';
import { useAnnounceChange } from '../forms/useAnnounceChange.ts';
import { dayBefore, useDay } from './days.ts';
import type { BillingSide } from './sides.ts';

interface CancelSubscriptionDialogProps {
  side: BillingSide;
  subscription: Subscription;
  onClose: () => void;
}

export function CancelSubscriptionDialog({
  side,
  subscription,
  onClose,
}: CancelSubscriptionDialogProps): ReactNode {
  const intl = useIntl();
  const day = useDay();
  const announce = useAnnounceChange();
  const cancelOwn = useCommand(subscriptionRoutes.cancelSubscription);
  const cancelAny = useCommand(subscriptionRoutes.cancelAnySubscription);
  const [waiveTerm, setWaiveTerm] = useState(false);
  const { id, renewsOn, earliestEndOn } = subscription;
  const isBound = earliestEndOn > renewsOn;
  const lastDay = day(dayBefore(waiveTerm ? renewsOn : earliestEndOn));

  function onSuccess(): void {
    announce(intl.formatMessage({ id: 'cancellation.done' }));
    onClose();
  }

  function cancel(): void {
    if (side === 'staff') cancelAny.mutate({ params: { id }, body: { waiveTerm } }, { onSuccess });
    else cancelOwn.mutate({ params: { id } }, { onSuccess });
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'cancellation.title' })}
      submitLabel={intl.formatMessage({ id: 'cancellation.confirm' })}
      command={side === 'staff' ? cancelAny : cancelOwn}
      onSubmit={cancel}
      onClose={onClose}
    >
      <Notice>
        <FormattedMessage
          id={isBound && !waiveTerm ? 'cancellation.withTerm' : 'cancellation.withPeriod'}
          values={{ lastDay }}
        />
      </Notice>
      <FormText>
        <FormattedMessage id="cancellation.afterwards" />
      </FormText>
      {side === 'staff' && isBound && (
        <Checkbox isSelected={waiveTerm} onChange={setWaiveTerm}>
          <FormattedMessage id="cancellation.waive" />
        </Checkbox>
      )}
    </FormDialog>
  );
}
