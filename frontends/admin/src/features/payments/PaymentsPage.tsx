import { type Payment, PaymentMethod, PaymentQuery, paymentRoutes } from '@valvur/contracts';
import { usePaymentColumns } from '@valvur/sdk/panel';
import { actionsColumn, EmptyState, type MenuAction, useTableView } from '@valvur/ui';
import { CircleHelp, CreditCard, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { majorUnits, type Sheet } from '../../export/sheet.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { ChoiceFilter, CurrencyFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { RefundDialog } from './RefundDialog.tsx';
import { refundableOf, refundsOf } from './refunds.ts';
import { SettleRefundDialog } from './SettleRefundDialog.tsx';

const FIELDS = PaymentQuery.omit({ limit: true, cursor: true }).shape;

const SHEET: Sheet<Payment> = {
  'invoice.number': ({ invoiceNumber }) => invoiceNumber,
  'list.company': ({ companyName }) => companyName,
  'payment.paidOn': ({ paidOn }) => ({ day: paidOn }),
  'payment.method': ({ method }, intl) => intl.formatMessage({ id: `payment.method.${method}` }),
  'ledger.reference': ({ reference }) => reference,
  'list.currency': ({ currency }) => currency,
  'payment.amount': ({ amount }) => majorUnits(amount),
  'refund.refunded': (payment) => majorUnits(refundsOf(payment, 'done')),
  'refund.pending': (payment) => majorUnits(refundsOf(payment, 'pending')),
};

export function PaymentsPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(paymentRoutes.listAllPayments, view);
  const [open, setOpen] = useState<Payment>();
  const pending = open?.refunds.find(({ state }) => state === 'pending');
  const title = intl.formatMessage({ id: 'ledger.payments' });
  const close = (): void => setOpen(undefined);

  function actionsOf(payment: Payment): MenuAction[] {
    const onAction = (): void => setOpen(payment);
    if (refundsOf(payment, 'pending') > 0)
      return [{ label: intl.formatMessage({ id: 'refund.settle' }), icon: CircleHelp, onAction }];
    return refundableOf(payment) > 0
      ? [{ label: intl.formatMessage({ id: 'refund.title' }), icon: Undo2, onAction }]
      : [];
  }
  const columns = [
    ...usePaymentColumns('staff'),
    actionsColumn<Payment>(intl, { nameOf: ({ invoiceNumber }) => invoiceNumber, actionsOf }),
  ];

  return (
    <TabbedPage
      area="payments"
      title={title}
      description={intl.formatMessage({ id: 'ledger.payments.description' })}
    >
      <StaffList
        label={title}
        searchLabel={intl.formatMessage({ id: 'ledger.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <>
            <ChoiceFilter
              label={intl.formatMessage({ id: 'payment.method' })}
              allLabel={intl.formatMessage({ id: 'ledger.allMethods' })}
              ids={PaymentMethod.options}
              labelOf={(id) => intl.formatMessage({ id: `payment.method.${id}` })}
              value={view.values.method}
              onChange={(method) => view.change({ method })}
            />
            <CurrencyFilter value={view.values.currency} onChange={(currency) => view.change({ currency })} />
          </>
        }
        empty={
          <EmptyState
            icon={CreditCard}
            title={intl.formatMessage({ id: 'ledger.payments.empty.title' })}
            description={intl.formatMessage({ id: 'ledger.payments.empty.description' })}
          />
        }
      />
      {open && !pending && <RefundDialog payment={open} onClose={close} />}
      {open && pending && <SettleRefundDialog payment={open} refund={pending} onClose={close} />}
    </TabbedPage>
  );
}
