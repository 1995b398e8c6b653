import { AlarmQuery, alarmRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import {
  EmptyState,
  FilterBar,
  LinkButton,
  Page,
  SearchField,
  SegmentedControl,
  useTableView,
} from '@valvur/ui';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { choiceFilter } from '../../lists/choice-filter.ts';
import { isBlank, ListTable, PAGE_SIZE } from '../../lists/ListTable.tsx';
import { useListPage } from '../../lists/useListPage.ts';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import { useAlarmColumns } from './useAlarmColumns.tsx';

const FIELDS = AlarmQuery.pick({
  search: true,
  siteId: true,
  gatewayId: true,
  state: true,
  sort: true,
}).shape;

export function AlarmListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const query = { ...view.values, limit: PAGE_SIZE, cursor: view.cursor };
  const list = useListPage(useResource(alarmRoutes.listAlarms, { query }, { changedBy: ['alerts.alarm.'] }));
  const columns = useAlarmColumns();
  const title = intl.formatMessage({ id: 'alarms.title' });

  return (
    <Page title={title} description={intl.formatMessage({ id: 'alarms.description' })}>
      {!isBlank(list, view) && (
        <FilterBar>
          <SearchField
            label={intl.formatMessage({ id: 'alarms.search' })}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
          <GatewayPicker
            isFilter
            value={view.values.gatewayId}
            onChange={(gatewayId) => view.change({ gatewayId })}
          />
          <SiteFilter value={view.values.siteId} onChange={(siteId) => view.change({ siteId })} />
          <SegmentedControl
            label={intl.formatMessage({ id: 'rule.state' })}
            {...choiceFilter({
              ids: ['firing', 'resolved'],
              labelOf: (state) => intl.formatMessage({ id: `alarm.state.${state}` }),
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
        empty={<NoAlarms />}
      />
    </Page>
  );
}

function NoAlarms(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <EmptyState
      icon={BellOff}
      title={intl.formatMessage({ id: 'alarms.empty.title' })}
      description={intl.formatMessage({ id: 'alarms.empty.description' })}
      action={
        <LinkButton to={pathTo('rules')}>
          <FormattedMessage id="alarms.empty.action" />
        </LinkButton>
      }
    />
  );
}
