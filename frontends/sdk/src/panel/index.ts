// What the customer panel and the staff area are both built from: the design system, joined to the API.
// A frontend that uses it adds `@valvur/sdk/panel/en.json` and `tr.json` to its messages.
export { ConfirmationDialog } from './forms/ConfirmationDialog.tsx';
export { extensionOf, type FileRefusal, refusalOf, useRefusalText } from './forms/file-rules.ts';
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
