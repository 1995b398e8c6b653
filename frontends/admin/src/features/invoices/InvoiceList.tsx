import { type Invoice, InvoiceKind, InvoiceQuery, invoiceRoutes, InvoiceState } from '@valvur/contracts';
import { useInvoiceColumns } from '@valvur/sdk/panel';
import { actionsColumn, EmptyState, type MenuAction, useTableView } from '@valvur/ui';
import { Eye, FileMinus2, Landmark, ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { ChoiceFilter, CurrencyFilter, StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { CreditNoteDialog } from './CreditNoteDialog.tsx';
import { creditableOf } from './invoice-drafts.ts';
import { INVOICE_SHEET } from './invoice-sheet.ts';
import { InvoiceDialog } from './InvoiceDialog.tsx';
import { TransferDialog } from './TransferDialog.tsx';

const FIELDS = InvoiceQuery.omit({ limit: true, cursor: true }).shape;
const DIALOGS = { lines: InvoiceDialog, transfer: TransferDialog, credit: CreditNoteDialog };

/** Every company's invoices and credit notes, or one company's. */
export function InvoiceList({ companyId }: { companyId?: string }): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(invoiceRoutes.listAllInvoices, {
    ...view,
    values: { ...view.values, companyId },
  });
  const [open, setOpen] = useState<{ invoice: Invoice; dialog: keyof typeof DIALOGS }>();
  const Dialog = open && DIALOGS[open.dialog];

  function actionsOf(invoice: Invoice): MenuAction[] {
    const opening = (dialog: keyof typeof DIALOGS) => () => setOpen({ invoice, dialog });
    const actions: MenuAction[] = [
      { label: intl.formatMessage({ id: 'ledger.showLines' }), icon: Eye, onAction: opening('lines') },
    ];
    if (invoice.balance > 0)
      actions.push({
        label: intl.formatMessage({ id: 'transfer.title' }),
        icon: Landmark,
        onAction: opening('transfer'),
      });
    if (creditableOf(invoice) > 0)
      actions.push({
        label: intl.formatMessage({ id: 'credit.title' }),
        icon: FileMinus2,
        onAction: opening('credit'),
      });
    return actions;
  }
  const columns = [
    ...useInvoiceColumns('staff'),
    actionsColumn<Invoice>(intl, { nameOf: ({ number }) => number, actionsOf }),
  ];

  return (
    <>
      <StaffList
        label={intl.formatMessage({ id: 'ledger.invoices' })}
        searchLabel={intl.formatMessage({ id: 'ledger.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={INVOICE_SHEET}
        filters={
          <>
            <StateFilter
              ids={InvoiceState.options}
              labelOf={(id) => intl.formatMessage({ id: `invoice.state.${id}` })}
              value={view.values.state}
              onChange={(state) => view.change({ state })}
            />
            <ChoiceFilter
              label={intl.formatMessage({ id: 'ledger.kind' })}
              allLabel={intl.formatMessage({ id: 'ledger.allKinds' })}
              ids={InvoiceKind.options}
              labelOf={(id) => intl.formatMessage({ id: `ledger.kind.${id}` })}
              value={view.values.kind}
              onChange={(kind) => view.change({ kind })}
            />
            <CurrencyFilter value={view.values.currency} onChange={(currency) => view.change({ currency })} />
          </>
        }
        empty={
          <EmptyState
            icon={ReceiptText}
            title={intl.formatMessage({ id: 'ledger.invoices.empty.title' })}
            description={intl.formatMessage({ id: 'ledger.invoices.empty.description' })}
          />
        }
      />
      {Dialog && <Dialog invoice={open.invoice} onClose={() => setOpen(undefined)} />}
    </>
  );
}
