import { type Site, SiteQuery, siteRoutes } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { isBlank, ListTable, usePagedList } from '@valvur/sdk/panel';
import { Button, EmptyState, FilterBar, Page, SearchField, useTableView } from '@valvur/ui';
import { MapPin, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { SITE_FRESHNESS } from './site-queries.ts';
import { SiteDialog } from './SiteDialog.tsx';
import { useSiteColumns } from './useSiteColumns.tsx';

const FIELDS = SiteQuery.pick({ search: true, sort: true }).shape;

export function SiteListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = usePagedList(siteRoutes.listSites, view, SITE_FRESHNESS);
  const [isAdding, setAdding] = useState(false);
  const [edited, setEdited] = useState<Site>();
  const [deleted, setDeleted] = useState<Site>();
  const columns = useSiteColumns({ edit: setEdited, delete: setDeleted });
  const title = intl.formatMessage({ id: 'sites.title' });
  const addButton = useCan('sites:write') && (
    <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
      <FormattedMessage id="site.add" />
    </Button>
  );

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'sites.description' })}
      actions={!isBlank(list, view) && addButton}
    >
      {!isBlank(list, view) && (
        <FilterBar>
          <SearchField
            label={intl.formatMessage({ id: 'sites.search' })}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
        </FilterBar>
      )}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={MapPin}
            title={intl.formatMessage({ id: 'sites.empty.title' })}
            description={intl.formatMessage({ id: 'sites.empty.description' })}
            action={addButton}
          />
        }
      />
      {isAdding && <SiteDialog onClose={() => setAdding(false)} />}
      {edited && <SiteDialog site={edited} onClose={() => setEdited(undefined)} />}
      {deleted && (
        <RemovalDialog
          subject="site"
          name={deleted.name}
          route={siteRoutes.deleteSite}
          request={{ params: { id: deleted.id } }}
          onClose={() => setDeleted(undefined)}
        />
      )}
    </Page>
  );
}
