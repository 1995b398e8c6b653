// The provider's return does not say which invoice it was about, so the tab remembers. A browser may forbid that.

const keyOf = (reference: string): string => `valvur.triedInvoice.${reference}`;

export function rememberTriedInvoice(reference: string, invoiceId: string): void {
  try {
    sessionStorage.setItem(keyOf(reference), invoiceId);
  } catch {
    // The page then says "paid" only once nothing is open.
  }
}

export function triedInvoiceOf(reference: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(reference));
  } catch {
    return null;
  }
}
