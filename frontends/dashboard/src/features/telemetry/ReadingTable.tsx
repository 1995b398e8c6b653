import { type Reading, readingRoutes, type Sensor } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { type DataColumn, dateRangeOf, EmptyState, instantsOf, TextLink, useTimeZone } from '@valvur/ui';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ListTable } from '../../lists/ListTable.tsx';
import { useListPage } from '../../lists/useListPage.ts';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { pathToSeries } from '../sensors/series-link.ts';
import { NO_NARROWING, type TelemetryFilters, type TelemetryView } from './telemetry-view.ts';

const READINGS_PER_PAGE = 50;

interface ReadingTableProps {
  gatewayId: string;
  view: TelemetryView;
  sensors: readonly Sensor[];
}

/** Not live, so that rows stay where they are while they are read. */
export function ReadingTable({ gatewayId, view, sensors }: ReadingTableProps): ReactNode {
  const intl = useIntl();
  const timeZone = useTimeZone();
  const columns = useReadingColumns(sensors);
  const { sensorId, kind, start, end, sort } = view.values;
  const days = dateRangeOf(start, end);
  const readings = useResource(readingRoutes.listReadings, {
    query: {
      gatewayId,
      sensorId,
      kind,
      ...(days && instantsOf(days, timeZone)),
      order: sort === 'at' ? 'asc' : 'desc',
      limit: READINGS_PER_PAGE,
      cursor: view.cursor,
    },
  });

  return (
    <ListTable
      label={intl.formatMessage({ id: 'telemetry.title' })}
      view={{
        ...view,
        isFiltered: Boolean(sensorId ?? kind ?? days),
        clearFilters: () => view.change(NO_NARROWING),
      }}
      list={useListPage(readings)}
      columns={columns}
      // A reading has no id, and two of one series may share a millisecond.
      rowKey={(_reading, index) => String(index)}
      empty={
        <EmptyState
          icon={RadioTower}
          title={intl.formatMessage({ id: 'sensors.empty.title' })}
          description={intl.formatMessage({ id: 'telemetry.empty.description' })}
        />
      }
    />
  );
}

function useReadingColumns(sensors: readonly Sensor[]): DataColumn<Reading, TelemetryFilters['sort']>[] {
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const names = new Map(sensors.map(({ id, name }) => [id, name]));
  return [
    {
      header: intl.formatMessage({ id: 'telemetry.time' }),
      sort: '-at',
      cell: ({ at }) => (
        <time dateTime={at}>{intl.formatDate(at, { dateStyle: 'medium', timeStyle: 'medium' })}</time>
      ),
    },
    {
      header: intl.formatMessage({ id: 'rule.sensor' }),
      cell: (reading) => (
        <TextLink to={pathToSeries(pathTo, reading)}>{names.get(reading.sensorId) ?? NO_VALUE}</TextLink>
      ),
    },
    { header: intl.formatMessage({ id: 'rule.kind' }), cell: ({ kind }) => format.label(kind) },
    {
      header: intl.formatMessage({ id: 'telemetry.value' }),
      align: 'end',
      cell: ({ kind, value }) => format.exact(kind, value),
    },
  ];
}
