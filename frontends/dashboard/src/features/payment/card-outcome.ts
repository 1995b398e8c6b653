import type { CardResult, PaymentPage } from '@valvur/contracts';

export type OpenInvoice = PaymentPage['invoices'][number];
export type CardOutcome = 'paid' | 'review' | 'unconfirmed' | 'failed';

/**
 * Anyone can write `?result=`, so it only says what to look for among the open invoices.
 * `triedId` is the invoice that this tab set out to pay.
 */
export function cardOutcomeOf(
  hint: CardResult | undefined,
  invoices: readonly Pick<OpenInvoice, 'id' | 'cardPending'>[],
  triedId: string | null,
): CardOutcome | undefined {
  const concerned = invoices.filter(({ id }) => !hint || triedId === null || id === triedId);
  if (concerned.some(({ cardPending }) => cardPending)) return 'review';
  if (!hint) return undefined;
  if (hint === 'failed') return concerned.length > 0 ? 'failed' : undefined;
  return concerned.length > 0 ? 'unconfirmed' : 'paid';
}
