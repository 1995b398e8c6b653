import { type Payment, paymentRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, type ParsedDraft, useDraft, useMoney } from '@valvur/sdk/panel';
import { FormText, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useFinish } from '../../forms/useFinish.ts';

const OUTCOMES = ['done', 'failed'] as const;
type Outcome = (typeof OUTCOMES)[number];

interface SettleRefundDialogProps {
  payment: Payment;
  refund: Payment['refunds'][number];
  onClose: () => void;
}

function parseOutcome({ state }: { state?: Outcome }): ParsedDraft<{ state?: Outcome }, Outcome> {
  return { value: state, errors: state ? {} : { state: 'fault.empty' } };
}

export function SettleRefundDialog({
  payment: { id, reference, currency },
  refund,
  onClose,
}: SettleRefundDialogProps): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const settle = useCommand(paymentRoutes.settleRefund);
  const finish = useFinish(intl.formatMessage({ id: 'refund.settled' }), onClose);
  const form = useDraft({}, parseOutcome);
  const time = intl.formatDate(refund.at, { dateStyle: 'medium', timeStyle: 'short' });

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'refund.settle' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={settle}
      onSubmit={() =>
        form.submit((state) =>
          settle.mutate({ params: { id, refundId: refund.id }, body: { state } }, finish),
        )
      }
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage
          id="refund.settleText"
          values={{ amount: money(refund.amount, currency), time, reference }}
        />
      </FormText>
      <Select
        label={intl.formatMessage({ id: 'refund.outcome' })}
        options={OUTCOMES.map((outcome) => ({
          id: outcome,
          label: intl.formatMessage({ id: `refund.outcome.${outcome}` }),
        }))}
        value={form.draft.state}
        error={form.errorOf('state')}
        onChange={(state) => form.change({ state })}
      />
    </FormDialog>
  );
}
