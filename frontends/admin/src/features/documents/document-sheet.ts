import type { DocumentSummary } from '@valvur/contracts';
import type { Sheet } from '../../export/sheet.ts';

export const DOCUMENT_SHEET: Sheet<DocumentSummary> = {
  'document.titleTr': ({ titleTr }) => titleTr,
  'document.titleEn': ({ titleEn }) => titleEn,
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `document.state.${state}` }),
  'document.changedAt': ({ changedAt }) => new Date(changedAt),
};
