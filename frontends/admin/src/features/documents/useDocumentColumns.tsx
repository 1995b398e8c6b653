import type { DocumentQuery, DocumentSummary } from '@valvur/contracts';
import { useLanguage, usePathTo } from '@valvur/sdk';
import { CellDetail, type DataColumn, TextLink, TimeAgo } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { titleOf } from './document-facts.ts';
import { DocumentStateBadge } from './DocumentStateBadge.tsx';

export function useDocumentColumns(): DataColumn<DocumentSummary, DocumentQuery['sort']>[] {
  const intl = useIntl();
  const language = useLanguage();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'document.title' }),
      sort: language === 'tr' ? 'titleTr' : 'titleEn',
      cell: (document) => (
        <>
          <TextLink to={pathTo('document', { id: document.id })}>
            {titleOf(document, language) || intl.formatMessage({ id: 'document.untitled' })}
          </TextLink>
          <CellDetail>
            {document.titleTr && document.titleEn
              ? titleOf(document, language === 'tr' ? 'en' : 'tr')
              : intl.formatMessage({ id: 'document.untranslated' })}
          </CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state }) => <DocumentStateBadge state={state} />,
    },
    {
      header: intl.formatMessage({ id: 'document.changedAt' }),
      sort: '-changedAt',
      cell: ({ changedAt }) => <TimeAgo at={changedAt} />,
    },
  ];
}
