import { sensorRoutes } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { ListTable, usePagedList } from '@valvur/sdk/panel';
import { EmptyState, LinkButton, Page, useTableView } from '@valvur/ui';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { SENSOR_FRESHNESS } from '../sensors/sensor-queries.ts';
import { useLiveSensors } from '../sensors/useLiveSensors.ts';
import { SensorFilters } from './sensor-view.ts';
import { SensorFilterBar } from './SensorFilterBar.tsx';
import { useSensorColumns } from './useSensorColumns.tsx';

export function SensorListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(SensorFilters.shape);
  const page = usePagedList(sensorRoutes.listSensors, view, SENSOR_FRESHNESS);
  const list = { ...useLiveSensors(page), isBusy: page.isBusy };
  const columns = useSensorColumns();
  const title = intl.formatMessage({ id: 'sensors.title' });

  return (
    <Page title={title} description={intl.formatMessage({ id: 'sensors.description' })}>
      {/* It stays over an empty list too, as the way to the hidden sensors. */}
      <SensorFilterBar view={view} />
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
