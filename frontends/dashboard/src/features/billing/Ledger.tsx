import {
  type Invoice,
  type InvoiceQuery,
  invoiceRoutes,
  type PaymentQuery,
  paymentRoutes,
} from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import {
  BILLING_FRESHNESS,
  isBlank,
  ListTable,
  useInvoiceColumns,
  useLocalView,
  usePagedList,
  usePaymentColumns,
} from '@valvur/sdk/panel';
import { Card, FormText, LinkButton, Section, type TableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** The two lists share one address, so each keeps its order and page to itself. */
function useOrderedView<Sort extends string>(first: Sort): TableView<{ sort: Sort }> {
  const view = useLocalView<{ sort: Sort }>();
  return { ...view, values: { sort: view.values.sort ?? first }, isFiltered: false };
}

export function Invoices(): ReactNode {
  const intl = useIntl();
  const view = useOrderedView<InvoiceQuery['sort']>('-id');
  const list = usePagedList(invoiceRoutes.listInvoices, view, BILLING_FRESHNESS.customer);
  const columns = useInvoiceColumns('customer');
  const label = intl.formatMessage({ id: 'billingPage.invoices' });
  const payColumn = {
    header: intl.formatMessage({ id: 'billingPage.pay' }),
    isActions: true,
    cell: (invoice: Invoice) => <PayLink invoice={invoice} />,
  };

  return (
    <Section title={label}>
      {isBlank(list, view) ? (
        <FormText>
          <FormattedMessage id="billingPage.noInvoices" />
        </FormText>
      ) : (
        <Card>
          <ListTable
            label={label}
            view={view}
            list={list}
            columns={[...columns, payColumn]}
            rowKey={({ id }) => id}
            empty={null}
          />
        </Card>
      )}
    </Section>
  );
}

function PayLink({ invoice: { id, companyId, subscriptionId, balance } }: { invoice: Invoice }): ReactNode {
  const pathTo = usePathTo();
  if (balance <= 0) return null;
  return (
    <LinkButton to={`${pathTo('payment', { reference: `${companyId}-${subscriptionId}` })}?invoice=${id}`}>
      <FormattedMessage id="billingPage.pay" />
    </LinkButton>
  );
}

export function Payments(): ReactNode {
  const intl = useIntl();
  const view = useOrderedView<PaymentQuery['sort']>('-id');
  const list = usePagedList(paymentRoutes.listPayments, view, BILLING_FRESHNESS.customer);
  const columns = usePaymentColumns('customer');
  const label = intl.formatMessage({ id: 'billingPage.payments' });

  return (
    <Section title={label}>
      {isBlank(list, view) ? (
        <FormText>
          <FormattedMessage id="billingPage.noPayments" />
        </FormText>
      ) : (
        <Card>
          <ListTable
            label={label}
            view={view}
            list={list}
            columns={columns}
            rowKey={({ id }) => id}
            empty={null}
          />
        </Card>
      )}
    </Section>
  );
}
