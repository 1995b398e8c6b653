import type { NamedQuery } from '@valvur/contracts';
import { isBlank, type ListPage, SearchableList } from '@valvur/sdk/panel';
import { type DataColumn, EmptyState, type TableView } from '@valvur/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { NotificationsPage } from './NotificationsPage.tsx';
import type { NamedView } from './useNamedView.ts';

interface NamedListPageProps<Item> {
  /** Chooses the page's messages. */
  subject: 'scenarios' | 'contacts' | 'webhooks';
  icon: LucideIcon;
  view: TableView<NamedView>;
  list: ListPage<Item>;
  columns: DataColumn<Item, NamedQuery['sort']>[];
  addButton: ReactNode;
  /** Its dialogs. */
  children: ReactNode;
}

/** What the lists of scenarios, contacts and webhooks have in common. */
export function NamedListPage<Item extends { id: string }>(props: NamedListPageProps<Item>): ReactNode {
  const { subject, icon, view, list, columns, addButton, children } = props;
  const intl = useIntl();
  const title = intl.formatMessage({ id: `${subject}.title` });
  const hasItems = !isBlank(list, view);

  return (
    <NotificationsPage
      title={title}
      description={intl.formatMessage({ id: `${subject}.description` })}
      actions={hasItems && addButton}
    >
      <SearchableList
        label={title}
        searchLabel={intl.formatMessage({ id: `${subject}.search` })}
        view={view}
        list={list}
        columns={columns}
        empty={
          <EmptyState
            icon={icon}
            title={intl.formatMessage({ id: `${subject}.empty.title` })}
            description={intl.formatMessage({ id: `${subject}.empty.description` })}
            action={addButton}
          />
        }
      />
      {children}
    </NotificationsPage>
  );
}
