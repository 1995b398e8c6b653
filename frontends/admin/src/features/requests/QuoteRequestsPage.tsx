import { offerRoutes, type QuoteRequest, QuoteRequestQuery, QuoteRequestState } from '@valvur/contracts';
import { EmptyState, useTableView } from '@valvur/ui';
import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { planSheet } from '../../export/plan-sheet.ts';
import type { Sheet } from '../../export/sheet.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { EraseRequestDialog } from './EraseRequestDialog.tsx';
import { QuoteRequestDialog } from './QuoteRequestDialog.tsx';
import { useQuoteColumns } from './useQuoteColumns.tsx';

const FIELDS = QuoteRequestQuery.omit({ limit: true, cursor: true }).shape;

const SHEET: Sheet<QuoteRequest> = {
  'demo.name': ({ name }) => name,
  'list.company': ({ companyName }) => companyName,
  'form.email': ({ email }) => email,
  'form.phone': ({ phone }) => phone,
  ...planSheet((request: QuoteRequest) => request),
  'quotes.promotion': ({ promotionPercent }) => promotionPercent,
  'demo.message': ({ message }) => message,
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `quotes.state.${state}` }),
  'demo.receivedAt': ({ receivedAt }) => new Date(receivedAt),
};

export function QuoteRequestsPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(offerRoutes.listQuoteRequests, view);
  const [read, setRead] = useState<QuoteRequest>();
  const [erased, setErased] = useState<QuoteRequest>();
  const columns = useQuoteColumns({ onRead: setRead, onErase: setErased });
  const title = intl.formatMessage({ id: 'quotes.title' });

  return (
    <TabbedPage area="offer" title={title} description={intl.formatMessage({ id: 'quotes.description' })}>
      <StaffList
        label={title}
        searchLabel={intl.formatMessage({ id: 'demos.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <StateFilter
            ids={QuoteRequestState.options}
            labelOf={(id) => intl.formatMessage({ id: `quotes.state.${id}` })}
            value={view.values.state}
            onChange={(state) => view.change({ state })}
          />
        }
        empty={
          <EmptyState
            icon={Inbox}
            title={intl.formatMessage({ id: 'quotes.empty.title' })}
            description={intl.formatMessage({ id: 'demos.empty.description' })}
          />
        }
      />
      {read && <QuoteRequestDialog request={read} onClose={() => setRead(undefined)} />}
      {erased && <EraseRequestDialog kind="quote" request={erased} onClose={() => setErased(undefined)} />}
    </TabbedPage>
  );
}
