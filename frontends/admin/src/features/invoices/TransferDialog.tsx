import { paymentRoutes } from '@valvur/contracts';
import { useCommand, useLanguage } from '@valvur/sdk';
import { FormDialog, MoneyField, moneyText, parseMoney, useDraft, useMoney } from '@valvur/sdk/panel';
import { DateField, FieldRow, FormText, Notice, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { BillingToday } from '../../forms/BillingToday.tsx';
import { useFinish } from '../../forms/useFinish.ts';
import { parseTransfer, type TransferDraft } from './invoice-drafts.ts';
import type { InvoiceDialogProps } from './InvoiceDialog.tsx';

export function TransferDialog(props: InvoiceDialogProps): ReactNode {
  return <BillingToday>{(today) => <TransferForm {...props} today={today} />}</BillingToday>;
}

function TransferForm({
  invoice: { id, number, companyName, balance, currency },
  today,
  onClose,
}: InvoiceDialogProps & { today: string }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();
  const confirm = useCommand(paymentRoutes.confirmTransfer);
  const finish = useFinish(intl.formatMessage({ id: 'transfer.recorded' }), onClose);
  const form = useDraft(
    { amount: moneyText(balance, language), paidOn: today, reference: '' },
    (typed: TransferDraft) => parseTransfer(typed, id, today),
  );
  const { draft, change, errorAt } = form;
  const excess = (parseMoney(draft.amount) ?? 0) - balance;

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'transfer.title' })}
      submitLabel={intl.formatMessage({ id: 'transfer.record' })}
      command={confirm}
      onSubmit={() => form.submit((body) => confirm.mutate({ body }, finish))}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage
          id="transfer.text"
          values={{ number, companyName, amount: money(balance, currency) }}
        />
      </FormText>
      <FieldRow>
        <MoneyField
          label={intl.formatMessage({ id: 'payment.amount' })}
          currency={currency}
          value={draft.amount}
          error={errorAt('amount')}
          onChange={(amount) => change({ amount })}
        />
        <DateField
          label={intl.formatMessage({ id: 'transfer.paidOn' })}
          value={draft.paidOn}
          error={errorAt('paidOn')}
          onChange={(paidOn) => change({ paidOn })}
        />
      </FieldRow>
      <TextField
        label={intl.formatMessage({ id: 'ledger.reference' })}
        description={intl.formatMessage({ id: 'transfer.referenceHint' })}
        value={draft.reference}
        error={errorAt('reference')}
        onChange={(reference) => change({ reference })}
      />
      {excess > 0 && (
        <Notice tone="warning">
          <FormattedMessage id="transfer.excess" values={{ amount: money(excess, currency) }} />
        </Notice>
      )}
    </FormDialog>
  );
}
