import { type Bill, type Invoice, type IssueCreditNote, lineOf, percentOf } from '@valvur/contracts';
import { invalidField } from '@valvur/kit';

type Credited = Pick<Invoice, 'net' | 'vatRate' | 'credited' | 'creditedNet'>;

/** At the invoice's own rate. VAT is rounded on all that is credited so far, so the parts add up to the invoice exactly. */
export function creditOf(invoice: Credited, { reason, net: wanted }: IssueCreditNote): Bill {
  const left = invoice.net - invoice.creditedNet;
  const net = wanted ?? left;
  if (net > left || net <= 0) throw invalidField('net', `${Math.max(left, 0)} is left to credit`);

  const vatSoFar = invoice.credited - invoice.creditedNet;
  const vat = percentOf(invoice.creditedNet + net, invoice.vatRate.percent) - vatSoFar;
  return {
    lines: [lineOf({ charge: 'credit', description: reason, quantity: 1, unitAmount: -net })],
    discountPercent: 0,
    vatRate: invoice.vatRate,
    subtotal: -net,
    discount: 0,
    net: -net,
    vat: 0 - vat,
    total: -net - vat,
  };
}
