import type { SensorQuery } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CategoryIcon, type DataColumn, TextLink, TimeAgo } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { sortKinds } from '../readings/kinds.ts';
import { NO_VALUE } from '../readings/reading-format.ts';
import { SensorStatusBadge } from '../sensors/SensorStatusBadge.tsx';
import { pathToSeries } from '../sensors/series-link.ts';
import { LatestReading } from './LatestReading.tsx';
import styles from './SensorList.module.css';
import type { SensorRow } from './useSensorRows.ts';

export function useSensorColumns(): DataColumn<SensorRow, SensorQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'rule.sensor' }),
      sort: 'name',
      cell: ({ id, gatewayId, name, category, kinds, summary }) => (
        <span className={styles.name}>
          <CategoryIcon category={category} />
          <TextLink
            to={pathToSeries(pathTo, {
              gatewayId,
              sensorId: id,
              kind: summary?.kind ?? sortKinds(kinds)[0] ?? '',
            })}
          >
            {name}
          </TextLink>
        </span>
      ),
    },
    {
      header: intl.formatMessage({ id: 'gateway.title' }),
      sort: 'gatewayName',
      cell: ({ gatewayName }) => gatewayName,
    },
    {
      header: intl.formatMessage({ id: 'gateway.status' }),
      cell: ({ summary }) => (summary?.last ? <SensorStatusBadge status={summary.status} /> : NO_VALUE),
    },
    {
      header: intl.formatMessage({ id: 'sensors.latest' }),
      align: 'end',
      cell: ({ summary }) => (summary ? <LatestReading summary={summary} /> : NO_VALUE),
    },
    {
      header: intl.formatMessage({ id: 'sensors.updated' }),
      align: 'end',
      cell: ({ summary }) => (
        <div className={styles.age}>{summary?.last ? <TimeAgo at={summary.last.time} /> : NO_VALUE}</div>
      ),
    },
  ];
}
