import { type DemoRequest, DemoRequestQuery, demoRequestRoutes, DemoRequestState } from '@valvur/contracts';
import { EmptyState, useTableView } from '@valvur/ui';
import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { DemoRequestDialog } from './DemoRequestDialog.tsx';
import { EraseRequestDialog } from './EraseRequestDialog.tsx';
import { useDemoColumns } from './useDemoColumns.tsx';

const FIELDS = DemoRequestQuery.omit({ limit: true, cursor: true }).shape;

const SHEET: Sheet<DemoRequest> = {
  'demo.name': ({ name }) => name,
  'form.email': ({ email }) => email,
  'form.phone': ({ phone }) => phone,
  'demo.message': ({ message }) => message,
  'form.language': ({ language }, intl) => intl.formatMessage({ id: `language.${language}` }),
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `demo.state.${state}` }),
  'demo.receivedAt': ({ receivedAt }) => new Date(receivedAt),
};

export function DemoRequestsPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(demoRequestRoutes.listDemoRequests, view);
  const [read, setRead] = useState<DemoRequest>();
  const [erased, setErased] = useState<DemoRequest>();
  const columns = useDemoColumns({ onRead: setRead, onErase: setErased });
  const title = intl.formatMessage({ id: 'demos.title' });

  return (
    <TabbedPage area="offer" title={title} description={intl.formatMessage({ id: 'demos.description' })}>
      <StaffList
        label={title}
        searchLabel={intl.formatMessage({ id: 'demos.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <StateFilter
            ids={DemoRequestState.options}
            labelOf={(id) => intl.formatMessage({ id: `demo.state.${id}` })}
            value={view.values.state}
            onChange={(state) => view.change({ state })}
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
      {erased && <EraseRequestDialog kind="demo" request={erased} onClose={() => setErased(undefined)} />}
    </TabbedPage>
  );
}
