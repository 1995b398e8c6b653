import type { Invoice, InvoiceQuery } from '@valvur/contracts';
import { Button, CellDetail, type DataColumn, saveFile, showToast } from '@valvur/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { usePlatform } from '#singletons';
import { errorMessageOf } from '../loading/error-message.ts';
import { InvoiceStateBadge } from './BillingBadges.tsx';
import { useDay } from './days.ts';
import { useMoney } from './money.ts';
import { BILLING_ROUTES, type BillingSide } from './sides.ts';

type InvoiceColumn = DataColumn<Invoice, InvoiceQuery['sort']>;

/** They end with the PDF. A page adds its own actions after them. */
export function useInvoiceColumns(side: BillingSide): InvoiceColumn[] {
  const intl = useIntl();
  const money = useMoney();
  const day = useDay();
  const company: InvoiceColumn = {
    header: intl.formatMessage({ id: 'billing.company' }),
    sort: 'companyName',
    cell: ({ companyName }) => companyName,
  };

  return [
    {
      header: intl.formatMessage({ id: 'invoice.number' }),
      sort: '-number',
      cell: ({ number, period }) => (
        <>
          {number}
          {period && <CellDetail>{`${day(period.from)} – ${day(period.to)}`}</CellDetail>}
        </>
      ),
    },
    ...(side === 'staff' ? [company] : []),
    {
      header: intl.formatMessage({ id: 'invoice.issuedOn' }),
      sort: '-id',
      cell: ({ issuedOn, dueOn, balance }) => (
        <>
          {day(issuedOn)}
          {balance > 0 && (
            <CellDetail>{intl.formatMessage({ id: 'invoice.dueOn' }, { day: day(dueOn) })}</CellDetail>
          )}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'invoice.state' }),
      cell: (invoice) => <InvoiceStateBadge invoice={invoice} />,
    },
    {
      header: intl.formatMessage({ id: 'bill.total' }),
      align: 'end',
      cell: ({ total, balance, currency }) => (
        <>
          {money(total, currency)}
          {balance > 0 && balance !== total && (
            <CellDetail>
              {intl.formatMessage({ id: 'invoice.balance' }, { amount: money(balance, currency) })}
            </CellDetail>
          )}
        </>
      ),
    },
    { header: 'PDF', align: 'end', cell: (invoice) => <PdfButton side={side} invoice={invoice} /> },
  ];
}

function PdfButton({ side, invoice: { id, number } }: { side: BillingSide; invoice: Invoice }): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const download = useMutation({
    mutationFn: () => api.download(BILLING_ROUTES[side].download, { params: { id } }),
    onSuccess: (file) => saveFile(file, `${number}.pdf`),
    onError: (error) =>
      showToast({ type: 'error', message: intl.formatMessage({ id: errorMessageOf(error) }) }),
  });

  return (
    <Button
      variant="quiet"
      icon={Download}
      aria-label={intl.formatMessage({ id: 'invoice.download' }, { number })}
      isPending={download.isPending}
      onPress={() => download.mutate()}
    />
  );
}
