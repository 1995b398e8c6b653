import { type Payment, paymentRoutes } from '@valvur/contracts';
import { useCommand, useLanguage, usePlatform } from '@valvur/sdk';
import { FormDialog, MoneyField, moneyText, useDraft, useMoney } from '@valvur/sdk/panel';
import { FormText, Notice, showToast } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { v7 as newId } from 'uuid';
import { NumberReader } from '../../forms/number-reader.ts';
import { refundableOf } from './refunds.ts';

const TOAST_TYPES = { done: 'success', pending: 'warning', failed: 'error' } as const;

export function RefundDialog({ payment, onClose }: { payment: Payment; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();
  const { refresher } = usePlatform();
  const refund = useCommand(paymentRoutes.refundPayment);
  // One id for the dialog, so that pressing again after a lost answer refunds nothing more.
  // It is not `crypto.randomUUID`'s, which is missing over plain HTTP.
  const [refundId] = useState(() => newId());
  const { id, method, currency, companyName } = payment;
  const most = refundableOf(payment);
  const form = useDraft({ amount: moneyText(most, language) }, (draft: { amount: string }) => {
    const read = new NumberReader();
    return read.parse(paymentRoutes.refundPayment.body, {
      amount: read.money('amount', draft.amount, { least: 1, most }),
    });
  });

  /** Tells what was recorded under the id, which after a repeat need not be what was last typed. */
  function onSuccess({ refunds }: Payment): void {
    for (const { state, amount } of refunds.filter((each) => each.id === refundId)) {
      showToast({
        type: TOAST_TYPES[state],
        message: intl.formatMessage({ id: `payment.refund.${state}` }, { amount: money(amount, currency) }),
      });
    }
    onClose();
  }

  function send(body: { amount: number }): void {
    refund.mutate({ params: { id, refundId }, body }, { onSuccess, onSettled: () => refresher.refresh() });
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'refund.title' })}
      submitLabel={intl.formatMessage({ id: `refund.confirm.${method}` })}
      command={refund}
      onSubmit={() => form.submit(send)}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id={`refund.text.${method}`} values={{ companyName }} />
      </FormText>
      <MoneyField
        label={intl.formatMessage({ id: 'payment.amount' })}
        description={intl.formatMessage({ id: 'refund.most' }, { amount: money(most, currency) })}
        currency={currency}
        value={form.draft.amount}
        error={form.errorAt('amount')}
        onChange={(amount) => form.change({ amount })}
      />
      <Notice>
        <FormattedMessage id="refund.reopens" />
      </Notice>
    </FormDialog>
  );
}
