import { invoiceRoutes, subscriptionRoutes } from '@valvur/contracts';
import type { Freshness } from '../../queries/hooks.ts';

export type BillingSide = 'customer' | 'staff';

/** Each side reaches the same subscription and invoices by routes of its own. */
export const BILLING_ROUTES = {
  customer: {
    preview: subscriptionRoutes.previewQuantities,
    change: subscriptionRoutes.changeQuantities,
    resume: subscriptionRoutes.resumeSubscription,
    download: invoiceRoutes.downloadInvoice,
  },
  staff: {
    preview: subscriptionRoutes.previewAnyQuantities,
    change: subscriptionRoutes.changeAnyQuantities,
    resume: subscriptionRoutes.resumeAnySubscription,
    download: invoiceRoutes.downloadAnyInvoice,
  },
} as const;

/** The live connection carries one company's events, so staff poll. An invoice falls overdue without any event. */
export const BILLING_FRESHNESS: Record<BillingSide, Freshness> = {
  customer: { changedBy: ['billing.'], pollMs: 300_000 },
  staff: { pollMs: 30_000 },
};
