import { type DemoRequest, DemoRequestQuery, demoRequestRoutes, DemoRequestState } from '@valvur/contracts';
import { choiceFilter, SearchableList, usePagedList } from '@valvur/sdk/panel';
import { EmptyState, Select, useTableView } from '@valvur/ui';
import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { DemoRequestDialog } from './DemoRequestDialog.tsx';
import { EraseDemoRequestDialog } from './EraseDemoRequestDialog.tsx';
import { OfferPage } from './OfferPage.tsx';
import { useDemoColumns } from './useDemoColumns.tsx';

const FIELDS = DemoRequestQuery.omit({ limit: true, cursor: true }).shape;

export function DemoRequestsPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = usePagedList(demoRequestRoutes.listDemoRequests, view, { pollMs: 30_000 });
  const [read, setRead] = useState<DemoRequest>();
  const [erased, setErased] = useState<DemoRequest>();
  const columns = useDemoColumns({ onRead: setRead, onErase: setErased });
  const title = intl.formatMessage({ id: 'demos.title' });

  return (
    <OfferPage title={title} description={intl.formatMessage({ id: 'demos.description' })}>
      <SearchableList
        label={title}
        searchLabel={intl.formatMessage({ id: 'demos.search' })}
        view={view}
        list={list}
        columns={columns}
        filters={
          <Select
            isLabelHidden
            label={intl.formatMessage({ id: 'list.state' })}
            {...choiceFilter({
              ids: DemoRequestState.options,
              labelOf: (id) => intl.formatMessage({ id: `demo.state.${id}` }),
              allLabel: intl.formatMessage({ id: 'list.allStates' }),
              value: view.values.state,
              onChange: (state) => view.change({ state }),
            })}
          />
        }
        empty={
          <EmptyState
            icon={Inbox}
            title={intl.formatMessage({ id: 'demos.empty.title' })}
            description={intl.formatMessage({ id: 'demos.empty.description' })}
          />
        }
      />
      {read && <DemoRequestDialog request={read} onClose={() => setRead(undefined)} />}
      {erased && <EraseDemoRequestDialog request={erased} onClose={() => setErased(undefined)} />}
    </OfferPage>
  );
}
