// What the customer panel and the staff area are both built from: the design system, joined to the API.
// A frontend that uses it adds `@valvur/sdk/panel/en.json` and `tr.json` to its messages.
export { actorInWords, eventInWords, targetInWords } from './audit/audit-words.ts';
export { InvoiceStateBadge, SubscriptionStateBadge } from './billing/BillingBadges.tsx';
export { BillTable } from './billing/BillTable.tsx';
export { CancelSubscriptionDialog } from './billing/CancelSubscriptionDialog.tsx';
export { ChangeQuantitiesDialog } from './billing/ChangeQuantitiesDialog.tsx';
export { dayBefore, useDay } from './billing/days.ts';
export { moneyText, parseMoney, useMoney } from './billing/money.ts';
export { MoneyField } from './billing/MoneyField.tsx';
export { BILLING_FRESHNESS } from './billing/sides.ts';
export { SubscriptionFacts } from './billing/SubscriptionFacts.tsx';
export { UsageTable } from './billing/UsageTable.tsx';
export { useInvoiceColumns } from './billing/useInvoiceColumns.tsx';
export { usePaymentColumns } from './billing/usePaymentColumns.tsx';
export { ConfirmationDialog } from './forms/ConfirmationDialog.tsx';
export { countriesIn } from './forms/countries.ts';
export { extensionOf, refusalOf, useRefusalText } from './forms/file-rules.ts';
export { FormDialog } from './forms/FormDialog.tsx';
export { parseByContract } from './forms/parse-by-contract.ts';
export { useAnnounceChange } from './forms/useAnnounceChange.ts';
export {
  type DraftFields,
  type DraftForm,
  type ErrorId,
  type ParsedDraft,
  useDraft,
} from './forms/useDraft.ts';
export { useRowCommand } from './forms/useRowCommand.ts';
export { choiceFilter } from './lists/choice-filter.ts';
export { isBlank, ListTable, PAGE_SIZE } from './lists/ListTable.tsx';
export { SearchableList } from './lists/SearchableList.tsx';
export { type ListPage, useListPage } from './lists/useListPage.ts';
export { useLocalView } from './lists/useLocalView.ts';
export { usePagedList } from './lists/usePagedList.ts';
export { errorMessageOf } from './loading/error-message.ts';
export { ErrorNotice } from './loading/ErrorNotice.tsx';
export { freshData } from './loading/fresh-data.ts';
export { type Loadable, Loaded } from './loading/Loaded.tsx';
export { LoadFailure } from './loading/LoadFailure.tsx';
export { RecordFallback } from './loading/RecordFallback.tsx';
export { AttachmentsField } from './tickets/AttachmentsField.tsx';
export { TICKET_FRESHNESS } from './tickets/sides.ts';
export { PriorityField, TicketFilters } from './tickets/TicketFields.tsx';
export { TicketPage } from './tickets/TicketPage.tsx';
export { useAttachments } from './tickets/useAttachments.ts';
export { useTicketColumns } from './tickets/useTicketColumns.tsx';
