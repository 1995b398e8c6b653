import {
  type Currency,
  ITEMS,
  type PerItem,
  type QuantityChange,
  type Subscription,
} from '@valvur/contracts';
import { FieldRow, FormText, Notice, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useCommand } from '../../queries/hooks.ts';
import { FormDialog } from '../forms/FormDialog.tsx';
import { useAnnounceChange } from '../forms/useAnnounceChange.ts';
import { useDraft } from '../forms/useDraft.ts';
import { BillTable } from './BillTable.tsx';
import { useMoney } from './money.ts';
import { parseQuantities, type QuantitiesDraft } from './quantities-draft.ts';
import { BILLING_ROUTES, type BillingSide } from './sides.ts';

interface ChangeQuantitiesDialogProps {
  side: BillingSide;
  subscription: Subscription;
  onClose: () => void;
}

/** The first press shows what the change costs, and the second makes it. Typing again goes back to the first. */
export function ChangeQuantitiesDialog({
  side,
  subscription,
  onClose,
}: ChangeQuantitiesDialogProps): ReactNode {
  const intl = useIntl();
  const announce = useAnnounceChange();
  const preview = useCommand(BILLING_ROUTES[side].preview);
  const change = useCommand(BILLING_ROUTES[side].change);
  const { id, terms, leastQuantities } = subscription;
  const form = useDraft(
    { gateway: String(terms.quantities.gateway), sensor: String(terms.quantities.sensor) },
    (draft: QuantitiesDraft) => parseQuantities(draft, leastQuantities),
  );

  function send(body: PerItem): void {
    const request = { params: { id }, body };
    if (!preview.data) return preview.mutate(request);
    return change.mutate(request, {
      onSuccess: () => {
        announce(intl.formatMessage({ id: 'quantities.changed' }));
        onClose();
      },
    });
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'quantities.change' })}
      submitLabel={intl.formatMessage({ id: preview.data ? 'quantities.confirm' : 'quantities.preview' })}
      command={preview.data ? change : preview}
      onSubmit={() => form.submit(send)}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="quantities.explanation" />
      </FormText>
      <FieldRow>
        {ITEMS.map((item) => (
          <TextField
            key={item}
            label={intl.formatMessage({ id: `billing.item.${item}` })}
            description={intl.formatMessage({ id: 'quantities.now' }, { count: terms.quantities[item] })}
            inputMode="numeric"
            value={form.draft[item]}
            error={form.errorAt(item)}
            onChange={(text) => {
              if (change.isPending) return;
              form.change({ [item]: text });
              preview.reset();
              change.reset();
            }}
          />
        ))}
      </FieldRow>
      {preview.data && <Cost cost={preview.data} currency={terms.currency} />}
    </FormDialog>
  );
}

function Cost({
  cost: { invoice, credit },
  currency,
}: {
  cost: QuantityChange;
  currency: Currency;
}): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  return (
    <>
      <Notice>
        <FormattedMessage id={invoice ? 'quantities.invoiced' : 'quantities.notInvoiced'} />{' '}
        {credit > 0 && (
          <FormattedMessage id="quantities.credit" values={{ amount: money(credit, currency) }} />
        )}
      </Notice>
      {invoice && (
        <BillTable label={intl.formatMessage({ id: 'invoice.number' })} bill={invoice} currency={currency} />
      )}
    </>
  );
}
