import { z } from 'zod';
import { Id, IdParams, Language, line } from '../common/values.ts';
import { OfficeCountry } from '../content/site.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Amount, Bill, CurrencyCode, Day } from './values.ts';

export const InvoiceKind = z
  .enum(['invoice', 'credit_note'])
  .describe("A credit note's amounts are negative");

/** All of an invoice but who it is between. It never changes. */
export const InvoiceFacts = Bill.extend({
  number: z.string(),
  kind: InvoiceKind,
  subscriptionId: Id,
  correctsId: Id.nullable().describe("A credit note's invoice"),
  office: OfficeCountry,
  currency: CurrencyCode,
  language: Language,
  issuedOn: Day,
  dueOn: Day,
  period: z.object({ from: Day, to: Day.describe('Inclusive') }).nullable(),
});
export type InvoiceFacts = z.infer<typeof InvoiceFacts>;

export const InvoiceState = z
  .enum(['open', 'overdue', 'paid', 'credited', 'overpaid'])
  .describe('`credited`: in full, or a credit note itself. `overpaid`: a refund is owed');
export type InvoiceState = z.infer<typeof InvoiceState>;

export const Invoice = InvoiceFacts.extend({
  id: Id,
  companyId: Id,
  companyName: z.string().describe('Its legal name, as invoiced'),
  state: InvoiceState,
  creditedNet: Amount,
  credited: Amount.describe('With VAT'),
  paid: Amount.describe('Less refunds'),
  balance: Amount.describe('Still to pay'),
}).meta({ id: 'Invoice' });
export type Invoice = z.infer<typeof Invoice>;

export const InvoiceQuery = PageQuery.extend({
  state: InvoiceState.optional(),
  kind: InvoiceKind.optional(),
  currency: CurrencyCode.optional(),
  search: Search,
  sort: sortBy(['id', 'number', 'companyName'], '-id').describe('`id` is the order of issue'),
});
export type InvoiceQuery = z.infer<typeof InvoiceQuery>;

export const IssueCreditNote = z.strictObject({
  reason: line(200).min(1),
  net: Amount.min(1).optional().describe('Without VAT. Unless given, all that is not yet credited'),
});
export type IssueCreditNote = z.infer<typeof IssueCreditNote>;

const pdf = { method: 'GET', params: IdParams, download: 'application/pdf' } as const;
const owner = { service: 'billing', access: 'billing:manage' } as const;
const staff = { service: 'billing', access: 'staff' } as const;

export const invoiceRoutes = {
  listInvoices: defineRoute({
    ...owner,
    method: 'GET',
    path: '/api/v1/invoices',
    summary: "List the company's invoices and credit notes",
    query: InvoiceQuery,
    response: pageOf(Invoice),
  }),
  downloadInvoice: defineRoute({
    ...owner,
    ...pdf,
    path: '/api/v1/invoices/{id}/pdf',
    summary: 'Download one, as it was issued',
  }),
  listAllInvoices: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/invoices',
    summary: "List every company's invoices and credit notes",
    query: InvoiceQuery.extend({ companyId: Id.optional() }),
    response: pageOf(Invoice),
  }),
  downloadAnyInvoice: defineRoute({
    ...staff,
    ...pdf,
    path: '/api/v1/admin/invoices/{id}/pdf',
    summary: "Download any company's",
  }),
  issueCreditNote: defineRoute({
    ...staff,
    method: 'POST',
    path: '/api/v1/admin/invoices/{id}/credit-notes',
    summary: 'Correct an invoice, in whole or in part',
    params: IdParams,
    body: IssueCreditNote,
    status: 201,
    response: Invoice,
  }),
};
