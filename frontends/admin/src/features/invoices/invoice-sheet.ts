import type { Invoice } from '@valvur/contracts';
import { majorUnits, type Sheet } from '../../export/sheet.ts';

export const INVOICE_SHEET: Sheet<Invoice> = {
  'invoice.number': ({ number }) => number,
  'ledger.kind': ({ kind }, intl) => intl.formatMessage({ id: `ledger.kind.${kind}` }),
  'list.company': ({ companyName }) => companyName,
  'offers.office': ({ office }) => office,
  'invoice.issuedOn': ({ issuedOn }) => ({ day: issuedOn }),
  'ledger.dueOn': ({ dueOn }) => ({ day: dueOn }),
  'invoice.state': ({ kind, state }, intl) =>
    kind === 'invoice' ? intl.formatMessage({ id: `invoice.state.${state}` }) : null,
  'list.currency': ({ currency }) => currency,
  'bill.net': ({ net }) => majorUnits(net),
  'ledger.vatPercent': ({ vatRate }) => vatRate.percent,
  'ledger.vat': ({ vat }) => majorUnits(vat),
  'bill.total': ({ total }) => majorUnits(total),
  'ledger.credited': ({ credited }) => majorUnits(credited),
  'ledger.paid': ({ paid }) => majorUnits(paid),
  'ledger.balance': ({ balance }) => majorUnits(balance),
};
