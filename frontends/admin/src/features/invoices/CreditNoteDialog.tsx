import { invoiceRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, MoneyField, useDraft, useMoney } from '@valvur/sdk/panel';
import { Checkbox, FormText, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useFinish } from '../../forms/useFinish.ts';
import { creditableOf, type CreditDraft, parseCredit } from './invoice-drafts.ts';
import type { InvoiceDialogProps } from './InvoiceDialog.tsx';

export function CreditNoteDialog({ invoice, onClose }: InvoiceDialogProps): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const issue = useCommand(invoiceRoutes.issueCreditNote);
  const finish = useFinish(intl.formatMessage({ id: 'credit.issued' }), onClose);
  const { id, number, currency } = invoice;
  const most = creditableOf(invoice);
  const form = useDraft({ reason: '', isPartial: false, net: '' }, (typed: CreditDraft) =>
    parseCredit(typed, most),
  );
  const { draft, change, errorAt } = form;

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'credit.title' })}
      submitLabel={intl.formatMessage({ id: 'credit.issue' })}
      command={issue}
      onSubmit={() => form.submit((body) => issue.mutate({ params: { id }, body }, finish))}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="credit.text" values={{ number, amount: money(most, currency) }} />
      </FormText>
      <TextField
        label={intl.formatMessage({ id: 'form.reason' })}
        description={intl.formatMessage({ id: 'credit.reasonHint' })}
        value={draft.reason}
        error={errorAt('reason')}
        onChange={(reason) => change({ reason })}
      />
      <Checkbox isSelected={draft.isPartial} onChange={(isPartial) => change({ isPartial })}>
        <FormattedMessage id="credit.partial" />
      </Checkbox>
      {draft.isPartial && (
        <MoneyField
          label={intl.formatMessage({ id: 'credit.net' })}
          currency={currency}
          value={draft.net}
          error={errorAt('net')}
          onChange={(net) => change({ net })}
        />
      )}
    </FormDialog>
  );
}
