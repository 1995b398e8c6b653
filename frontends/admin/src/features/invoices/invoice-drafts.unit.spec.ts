import { expect, it } from 'vitest';
import { creditableOf, parseCredit, parseTransfer } from './invoice-drafts.ts';

const INVOICE_ID = '0198c5f2-7c1e-7000-8000-000000000001';

it('credits what is left of an invoice, and nothing of a credit note', () => {
  expect(creditableOf({ kind: 'invoice', net: 10_000, creditedNet: 2550 })).toBe(7450);
  expect(creditableOf({ kind: 'credit_note', net: -2550, creditedNet: 0 })).toBe(0);
});

it('sends an amount only for a partial credit, and none past what is left', () => {
  const draft = { reason: 'Late delivery', isPartial: true, net: '74,50' };
  expect(parseCredit(draft, 7450).value).toEqual({ reason: 'Late delivery', net: 7450 });
  expect(parseCredit(draft, 7449).faults).toEqual({ net: { id: 'fault.tooBig', limit: 74.49 } });
  expect(parseCredit({ ...draft, isPartial: false }, 1).value).toEqual({ reason: 'Late delivery' });
});

it('takes a transfer as a statement shows it, but none of nothing or from the future', () => {
  const draft = { amount: '1.250,50', paidOn: '2027-01-02', reference: 'A1' };
  expect(parseTransfer(draft, INVOICE_ID, '2027-01-02').value?.amount).toBe(125_050);
  expect(parseTransfer({ ...draft, amount: '0' }, INVOICE_ID, '2027-01-01').faults).toEqual({
    amount: { id: 'fault.tooSmall', limit: 0.01 },
    paidOn: { id: 'fault.futureDay' },
  });
});
