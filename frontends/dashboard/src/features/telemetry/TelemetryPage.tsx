import { Card, EmptyState, Page, useTableView } from '@valvur/ui';
import { Router } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useSensors } from '../sensors/useSensors.ts';
import { GatewayShortcuts } from './GatewayShortcuts.tsx';
import { ReadingTable } from './ReadingTable.tsx';
import { RefreshButton } from './RefreshButton.tsx';
import { TelemetryFilterBar } from './TelemetryFilterBar.tsx';
import { TelemetryFilters } from './telemetry-view.ts';

export function TelemetryPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(TelemetryFilters.shape);
  const { gatewayId } = view.values;
  const sensors = useSensors(gatewayId);

  return (
    <Page
      title={intl.formatMessage({ id: 'telemetry.title' })}
      description={intl.formatMessage({ id: 'telemetry.description' })}
      actions={gatewayId && <RefreshButton />}
    >
      <TelemetryFilterBar view={view} sensors={sensors} />
      {gatewayId ? (
        <ReadingTable key={gatewayId} gatewayId={gatewayId} view={view} sensors={sensors.data ?? []} />
      ) : (
        <Card>
          <EmptyState
            icon={Router}
            title={intl.formatMessage({ id: 'telemetry.choose.title' })}
            description={intl.formatMessage({ id: 'telemetry.choose.description' })}
            action={<GatewayShortcuts onChoose={(id) => view.change({ gatewayId: id })} />}
          />
        </Card>
      )}
    </Page>
  );
}
