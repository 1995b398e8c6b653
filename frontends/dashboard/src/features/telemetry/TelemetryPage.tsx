import { telemetryLogRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { ListTable, useListPage } from '@valvur/sdk/panel';
import { ButtonRow, EmptyState, Page, useTableView, useTimeZone } from '@valvur/ui';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ExportMenu } from './ExportMenu.tsx';
import { RefreshButton } from './RefreshButton.tsx';
import { telemetryFilterOf, TelemetryFilters } from './telemetry-view.ts';
import { TelemetryFilterBar } from './TelemetryFilterBar.tsx';
import { useTelemetryColumns } from './useTelemetryColumns.tsx';

const ENTRIES_PER_PAGE = 50;

/** Not live, so that rows stay where they are while they are read. */
export function TelemetryPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(TelemetryFilters.shape);
  const filter = telemetryFilterOf(view.values, useTimeZone());
  const query = { ...filter, limit: ENTRIES_PER_PAGE, cursor: view.cursor };
  const list = useListPage(useResource(telemetryLogRoutes.listTelemetry, { query }));
  const columns = useTelemetryColumns();
  const title = intl.formatMessage({ id: 'telemetry.title' });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'telemetry.description' })}
      actions={
        <ButtonRow>
          <RefreshButton />
          <ExportMenu filter={() => filter} />
        </ButtonRow>
      }
    >
      <TelemetryFilterBar view={view} />
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={RadioTower}
            title={intl.formatMessage({ id: 'sensors.empty.title' })}
            description={intl.formatMessage({ id: 'telemetry.empty.description' })}
          />
        }
      />
    </Page>
  );
}
