import { ConfirmTransfer, type Invoice, IssueCreditNote } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { NumberReader } from '../../forms/number-reader.ts';

const MAX_TRANSFER = 1e15;

export interface CreditDraft {
  reason: string;
  isPartial: boolean;
  net: string;
}

export interface TransferDraft {
  amount: string;
  paidOn: string | undefined;
  reference: string;
}

/** Without VAT. */
export function creditableOf({
  kind,
  net,
  creditedNet,
}: Pick<Invoice, 'kind' | 'net' | 'creditedNet'>): number {
  return kind === 'invoice' ? net - creditedNet : 0;
}

export function parseCredit(
  { reason, isPartial, net }: CreditDraft,
  most: number,
): ParsedDraft<CreditDraft, IssueCreditNote> {
  const read = new NumberReader();
  return read.parse(IssueCreditNote, {
    reason,
    net: isPartial ? read.money('net', net, { least: 1, most }) : undefined,
  });
}

export function parseTransfer(
  draft: TransferDraft,
  invoiceId: string,
  today: string,
): ParsedDraft<TransferDraft, ConfirmTransfer> {
  const read = new NumberReader();
  const paidOn = read.day('paidOn', draft.paidOn);
  if (paidOn > today) read.refuse('paidOn', 'fault.futureDay');
  const amount = read.money('amount', draft.amount, { least: 1, most: MAX_TRANSFER });
  return read.parse(ConfirmTransfer, { invoiceId, amount, paidOn, reference: draft.reference });
}
