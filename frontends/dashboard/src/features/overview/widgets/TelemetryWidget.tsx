import { type SiteFilter, type TelemetryEntry, telemetryLogRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { Row, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useReadingFormat } from '../../readings/reading-format.ts';
import { TestBadge } from '../../readings/TestBadge.tsx';
import { pathToSeries } from '../../sensors/series-link.ts';
import { RejectedBadge } from '../../telemetry/RejectedBadge.tsx';
import { listPath } from '../list-path.ts';
import { OVERVIEW_POLL_MS, ROWS_PER_WIDGET } from '../overview-queries.ts';
import styles from './Widget.module.css';
import { RowWidget } from './Widget.tsx';

export function TelemetryWidget({ site }: { site: SiteFilter }): ReactNode {
  const pathTo = usePathTo();
  const entries = useResource(
    telemetryLogRoutes.listTelemetry,
    { query: { ...site, limit: ROWS_PER_WIDGET } },
    { pollMs: OVERVIEW_POLL_MS },
  );

  return (
    <RowWidget
      title="overview.telemetry"
      to={listPath(pathTo('telemetry'), site)}
      query={entries}
      empty="overview.telemetry.empty"
    >
      {(entry) => <EntryRow key={entry.id} entry={entry} />}
    </RowWidget>
  );
}

function EntryRow({ entry }: { entry: TelemetryEntry }): ReactNode {
  const { at, gatewayId, gatewayName, sensorId, sensorName, kind, value, action, status } = entry;
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const subject = [sensorName, kind && format.label(kind)].filter(Boolean).join(' · ');

  return (
    <Row
      to={sensorId && kind ? pathToSeries(pathTo, { sensorId, kind }) : pathTo('gateway', { id: gatewayId })}
      title={subject || gatewayName}
      detail={subject && gatewayName}
      value={
        <span className={styles.value}>
          {action === 'test' && <TestBadge />}
          {status === 'rejected' && <RejectedBadge />}
          {kind !== null && value !== null && format.value(kind, value)}
        </span>
      }
      valueDetail={<TimeAgo at={at} />}
    />
  );
}
