import {
  type DocumentContent,
  type DocumentRevision,
  documentRoutes,
  type SiteDocument,
} from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { ListTable, useListPage, useLocalView } from '@valvur/sdk/panel';
import { Button, ButtonRow, type DataColumn, Section, showToast } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { DocumentStateBadge } from '../documents/DocumentStateBadge.tsx';
import { RevisionDialog } from './RevisionDialog.tsx';

/** Each comes with its whole text. */
const REVISIONS_PER_PAGE = 10;

interface RevisionsProps {
  document: SiteDocument;
  hasChanges: boolean;
  onRestore: (content: DocumentContent) => void;
}

export function Revisions({ document, hasChanges, onRestore }: RevisionsProps): ReactNode {
  const intl = useIntl();
  const view = useLocalView();
  const query = { limit: REVISIONS_PER_PAGE, cursor: view.cursor };
  const list = useListPage(
    useResource(documentRoutes.listDocumentRevisions, { params: { id: document.id }, query }),
  );
  const [shown, setShown] = useState<DocumentRevision>();
  const title = intl.formatMessage({ id: 'revisions.title' });

  function restore({ content }: DocumentRevision): void {
    onRestore(content);
    setShown(undefined);
    showToast({ message: intl.formatMessage({ id: 'revision.restored' }) });
  }

  const columns: DataColumn<DocumentRevision>[] = [
    {
      header: intl.formatMessage({ id: 'revision.column' }),
      cell: (row) => (
        <ButtonRow>
          <Button onPress={() => setShown(row)}>
            <FormattedMessage id="revision.numbered" values={{ revision: row.revision }} />
          </Button>
          {row.revision === document.publishedRevision && <DocumentStateBadge state="published" />}
        </ButtonRow>
      ),
    },
    {
      header: intl.formatMessage({ id: 'revision.savedAt' }),
      cell: ({ savedAt }) => intl.formatDate(savedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    },
    { header: intl.formatMessage({ id: 'revision.savedBy' }), cell: ({ savedBy }) => savedBy || '—' },
  ];

  return (
    <Section title={title}>
      {/* A document always has a revision, so there is no empty state. */}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={null}
      />
      {shown && (
        <RevisionDialog
          revision={shown}
          kind={document.kind}
          replacesChanges={hasChanges}
          onRestore={() => restore(shown)}
          onClose={() => setShown(undefined)}
        />
      )}
    </Section>
  );
}
