import { SENSOR_CATEGORIES, SensorQuery, sensorRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { EmptyState, FilterBar, LinkButton, Page, SearchField, Select, useTableView } from '@valvur/ui';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { choiceFilter } from '../../lists/choice-filter.ts';
import { isBlank, ListTable, PAGE_SIZE } from '../../lists/ListTable.tsx';
import { useListPage } from '../../lists/useListPage.ts';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { useSensorColumns } from './useSensorColumns.tsx';
import { useSensorRows } from './useSensorRows.ts';

const FIELDS = SensorQuery.pick({ search: true, gatewayId: true, category: true, sort: true }).shape;

export function SensorListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const query = { ...view.values, limit: PAGE_SIZE, cursor: view.cursor };
  const sensors = useListPage(
    useResource(sensorRoutes.listSensors, { query }, { changedBy: ['devices.sensor.'] }),
  );
  const list = useSensorRows(sensors);
  const columns = useSensorColumns();
  const title = intl.formatMessage({ id: 'sensors.title' });

  return (
    <Page title={title} description={intl.formatMessage({ id: 'sensors.description' })}>
      {!isBlank(list, view) && (
        <FilterBar>
          <SearchField
            label={intl.formatMessage({ id: 'sensors.search' })}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
          <GatewayPicker
            isFilter
            value={view.values.gatewayId}
            onChange={(gatewayId) => view.change({ gatewayId })}
          />
          <Select
            label={intl.formatMessage({ id: 'sensors.category' })}
            isLabelHidden
            {...choiceFilter({
              ids: SENSOR_CATEGORIES,
              labelOf: (category) => intl.formatMessage({ id: `sensor.category.${category}` }),
              allLabel: intl.formatMessage({ id: 'filter.allCategories' }),
              value: view.values.category,
              onChange: (category) => view.change({ category }),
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
        empty={<NoSensors />}
      />
    </Page>
  );
}

function NoSensors(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <EmptyState
      icon={RadioTower}
      title={intl.formatMessage({ id: 'sensors.none.title' })}
      description={intl.formatMessage({ id: 'sensors.none.description' })}
      action={
        <LinkButton to={pathTo('gateways')}>
          <FormattedMessage id="gateways.open" />
        </LinkButton>
      }
    />
  );
}
