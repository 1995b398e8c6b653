import type { PaymentPage } from '@valvur/contracts';
import { InvoiceStateBadge, useDay, useMoney } from '@valvur/sdk/panel';
import { Card, type Column, EmptyState, Notice, Section, Select, Table } from '@valvur/ui';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { BankTransfer } from './BankTransfer.tsx';
import type { OpenInvoice } from './card-outcome.ts';
import { CardForm } from './CardForm.tsx';

interface OpenInvoicesProps {
  reference: string;
  dues: PaymentPage;
  /** The one to start with, if it is still open. Otherwise it is the oldest. */
  wantedId: string | null;
}

/** What is owed, and the ways to pay one invoice of it. */
export function OpenInvoices({ reference, dues, wantedId }: OpenInvoicesProps): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const day = useDay();
  const [chosenId, setChosenId] = useState(wantedId);
  const { invoices, currency, bank, takesCards } = dues;
  const invoice = invoices.find(({ id }) => id === chosenId) ?? invoices[0];

  if (!invoice) {
    return (
      <Card>
        <EmptyState
          icon={CircleCheck}
          title={intl.formatMessage({ id: 'pay.nothing.title' })}
          description={intl.formatMessage({ id: 'pay.nothing.description' })}
        />
      </Card>
    );
  }

  const label = intl.formatMessage({ id: 'pay.invoices' }, { count: invoices.length });
  const columns: Column<OpenInvoice>[] = [
    { header: intl.formatMessage({ id: 'invoice.number' }), cell: ({ number }) => number },
    { header: intl.formatMessage({ id: 'pay.dueOn' }), cell: ({ dueOn }) => day(dueOn) },
    {
      header: intl.formatMessage({ id: 'invoice.state' }),
      cell: ({ overdue }) => (
        <InvoiceStateBadge invoice={{ kind: 'invoice', state: overdue ? 'overdue' : 'open' }} />
      ),
    },
    {
      header: intl.formatMessage({ id: 'pay.balance' }),
      align: 'end',
      cell: ({ balance }) => <strong>{money(balance, currency)}</strong>,
    },
  ];

  return (
    <>
      <Section title={label}>
        <Card>
          <Table label={label} columns={columns} rows={invoices} rowKey={({ id }) => id} />
        </Card>
        {invoices.length > 1 && (
          <Select
            label={intl.formatMessage({ id: 'pay.choose' })}
            options={invoices.map(({ id, number, balance }) => ({
              id,
              label: `${number} · ${money(balance, currency)}`,
            }))}
            value={invoice.id}
            onChange={setChosenId}
          />
        )}
      </Section>
      {/* While its card payment is under review, paying again would pay it twice. */}
      {!invoice.cardPending && (
        <>
          {takesCards && <CardForm reference={reference} invoice={invoice} currency={currency} />}
          {bank && <BankTransfer bank={bank} dues={dues} invoice={invoice} />}
        </>
      )}
      {!takesCards && !bank && (
        <Notice>
          <FormattedMessage id="pay.noMethod" />
        </Notice>
      )}
    </>
  );
}
