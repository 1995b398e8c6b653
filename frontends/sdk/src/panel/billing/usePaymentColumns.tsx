import type { Payment, PaymentQuery } from '@valvur/contracts';
import { CellDetail, type DataColumn } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { useDay } from './days.ts';
import { useMoney } from './money.ts';
import type { BillingSide } from './sides.ts';

type PaymentColumn = DataColumn<Payment, PaymentQuery['sort']>;

export function usePaymentColumns(side: BillingSide): PaymentColumn[] {
  const intl = useIntl();
  const money = useMoney();
  const day = useDay();
  const company: PaymentColumn = {
    header: intl.formatMessage({ id: 'billing.company' }),
    sort: 'companyName',
    cell: ({ companyName }) => companyName,
  };

  return [
    { header: intl.formatMessage({ id: 'invoice.number' }), cell: ({ invoiceNumber }) => invoiceNumber },
    ...(side === 'staff' ? [company] : []),
    { header: intl.formatMessage({ id: 'payment.paidOn' }), sort: '-id', cell: ({ paidOn }) => day(paidOn) },
    {
      header: intl.formatMessage({ id: 'payment.method' }),
      cell: ({ method, reference }) => (
        <>
          {intl.formatMessage({ id: `payment.method.${method}` })}
          <CellDetail>{reference}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'payment.amount' }),
      align: 'end',
      cell: ({ amount, currency, refunds }) => (
        <>
          {money(amount, currency)}
          {refunds.map((refund) => (
            <CellDetail key={refund.id}>
              {intl.formatMessage(
                { id: `payment.refund.${refund.state}` },
                { amount: money(refund.amount, currency) },
              )}
            </CellDetail>
          ))}
        </>
      ),
    },
  ];
}
