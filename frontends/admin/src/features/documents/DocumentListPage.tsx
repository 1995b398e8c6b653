import { DocumentKind, DocumentQuery, documentRoutes, DocumentState } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { isBlank } from '@valvur/sdk/panel';
import { EmptyState, LinkButton, Page, Tabs, useTableView } from '@valvur/ui';
import { Newspaper, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { DOCUMENT_SHEET } from './document-sheet.ts';
import styles from './DocumentListPage.module.css';
import { useDocumentColumns } from './useDocumentColumns.tsx';

const FIELDS = DocumentQuery.pick({ search: true, state: true, sort: true }).shape;
/** Apart from the filters, so that clearing them stays on the tab. */
const TAB = { kind: DocumentKind.default('article') };

export function DocumentListPage(): ReactNode {
  const intl = useIntl();
  const tab = useTableView(TAB);
  const { kind } = tab.values;
  return (
    <Page
      title={intl.formatMessage({ id: 'documents.title' })}
      description={intl.formatMessage({ id: 'documents.description' })}
    >
      <Tabs
        label={intl.formatMessage({ id: 'documents.kinds' })}
        tabs={DocumentKind.options.map((id) => ({
          id,
          label: intl.formatMessage({ id: `documents.kind.${id}` }),
        }))}
        value={kind}
        onChange={(chosen) => tab.change({ kind: chosen })}
      >
        <DocumentList kind={kind} />
      </Tabs>
    </Page>
  );
}

function DocumentList({ kind }: { kind: DocumentKind }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const view = useTableView(FIELDS);
  const list = useStaffList(documentRoutes.listDocuments, { ...view, values: { ...view.values, kind } });
  const columns = useDocumentColumns();
  const addButton = kind !== 'legal' && (
    <LinkButton variant="primary" icon={Plus} to={`${pathTo('addDocument')}?kind=${kind}`}>
      <FormattedMessage id={`document.new.${kind}`} />
    </LinkButton>
  );

  return (
    <div className={styles.list}>
      <div className={styles.heading}>
        <FormattedMessage id={`documents.about.${kind}`} tagName="p" />
        {!isBlank(list, view) && addButton}
      </div>
      <StaffList
        sheet={DOCUMENT_SHEET}
        label={intl.formatMessage({ id: `documents.kind.${kind}` })}
        searchLabel={intl.formatMessage({ id: 'documents.search' })}
        view={view}
        list={list}
        columns={columns}
        filters={
          <StateFilter
            ids={DocumentState.options}
            labelOf={(id) => intl.formatMessage({ id: `document.state.${id}` })}
            value={view.values.state}
            onChange={(state) => view.change({ state })}
          />
        }
        empty={
          <EmptyState
            icon={Newspaper}
            title={intl.formatMessage({ id: 'documents.empty.title' })}
            description={intl.formatMessage({ id: 'documents.empty.description' })}
            action={addButton}
          />
        }
      />
    </div>
  );
}
