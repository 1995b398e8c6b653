import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { InvoiceList } from './InvoiceList.tsx';

export function InvoicesPage(): ReactNode {
  const intl = useIntl();
  return (
    <TabbedPage
      area="payments"
      title={intl.formatMessage({ id: 'ledger.invoices' })}
      description={intl.formatMessage({ id: 'ledger.invoices.description' })}
    >
      <InvoiceList />
    </TabbedPage>
  );
}
