import type { Invoice } from '@valvur/contracts';
import { BillTable, InvoiceStateBadge, useDay, useMoney } from '@valvur/sdk/panel';
import { Card, type Fact, FactList, Modal } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Stack } from '../../layout/Stack.tsx';
import { CompanyLink } from '../../lists/Cells.tsx';

export interface InvoiceDialogProps {
  invoice: Invoice;
  onClose: () => void;
}

export function InvoiceDialog({ invoice, onClose }: InvoiceDialogProps): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const day = useDay();
  const { number, currency } = invoice;
  const facts: Fact[] = [
    {
      label: intl.formatMessage({ id: 'list.company' }),
      value: <CompanyLink id={invoice.companyId} name={invoice.companyName} />,
    },
    { label: intl.formatMessage({ id: 'invoice.state' }), value: <InvoiceStateBadge invoice={invoice} /> },
    { label: intl.formatMessage({ id: 'invoice.issuedOn' }), value: day(invoice.issuedOn) },
  ];
  if (invoice.kind === 'invoice') {
    facts.push(
      { label: intl.formatMessage({ id: 'ledger.dueOn' }), value: day(invoice.dueOn) },
      ...(['credited', 'paid', 'balance'] as const).map((name) => ({
        label: intl.formatMessage({ id: `ledger.${name}` }),
        value: money(invoice[name], currency),
      })),
    );
  }

  return (
    <Modal title={number} onClose={onClose}>
      <Stack>
        <Card>
          <FactList facts={facts} />
        </Card>
        <BillTable label={number} bill={invoice} currency={currency} />
      </Stack>
    </Modal>
  );
}
