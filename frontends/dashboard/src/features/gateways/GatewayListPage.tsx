import { GatewayQuery } from '@valvur/contracts';
import { FilterBar, Page, SearchField, SegmentedControl, useTableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { choiceFilter } from '../../lists/choice-filter.ts';
import { isBlank, ListTable, PAGE_SIZE } from '../../lists/ListTable.tsx';
import { useListPage } from '../../lists/useListPage.ts';
import { useRegisterGateway } from '../register-gateway/useRegisterGateway.tsx';
import { useGatewayPage } from './gateway-queries.ts';
import { NoGateways } from './NoGateways.tsx';
import { useGatewayColumns } from './useGatewayColumns.tsx';

const FIELDS = GatewayQuery.pick({ search: true, state: true, sort: true }).shape;

export function GatewayListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useListPage(useGatewayPage({ ...view.values, limit: PAGE_SIZE, cursor: view.cursor }));
  const columns = useGatewayColumns();
  const register = useRegisterGateway();
  const title = intl.formatMessage({ id: 'gateways.title' });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'gateways.description' })}
      actions={!isBlank(list, view) && register.button}
    >
      {!isBlank(list, view) && (
        <FilterBar>
          <SearchField
            label={intl.formatMessage({ id: 'gateways.search' })}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
          <SegmentedControl
            label={intl.formatMessage({ id: 'gateway.status' })}
            {...choiceFilter({
              ids: FIELDS.state.unwrap().options,
              labelOf: (state) => intl.formatMessage({ id: `gateway.status.${state}` }),
              allLabel: intl.formatMessage({ id: 'filter.all' }),
              value: view.values.state,
              onChange: (state) => view.change({ state }),
            })}
          />
        </FilterBar>
      )}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<NoGateways action={register.button} />}
      />
      {register.dialog}
    </Page>
  );
}
