import type { SensorQuery } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { iconOf } from '@valvur/sdk/sensors';
import { CellDetail, type DataColumn, SensorMark, TextLink, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { BatteryLevel } from '../sensors/BatteryLevel.tsx';
import { CategoryMenu } from '../sensors/CategoryMenu.tsx';
import { SensorStatusBadge } from '../sensors/SensorStatusBadge.tsx';
import type { LiveSensor } from '../sensors/useLiveSensors.ts';
import { LatestReading } from './LatestReading.tsx';
import styles from './SensorList.module.css';

export function useSensorColumns(): DataColumn<LiveSensor, SensorQuery['sort']>[] {
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'rule.sensor' }),
      sort: 'name',
      cell: ({ id, name, category, kinds }) => (
        <div className={styles.name}>
          <SensorMark type={iconOf({ kinds, category })} />
          <div>
            <TextLink to={pathTo('sensor', { id })}>{name}</TextLink>
            <CellDetail>{format.sensorType(kinds)}</CellDetail>
          </div>
        </div>
      ),
    },
    {
      header: intl.formatMessage({ id: 'sensor.gateway' }),
      sort: 'gatewayName',
      cell: ({ gatewayName, siteName }) => (
        <>
          {gatewayName}
          <CellDetail>{siteName}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'sensors.state' }),
      cell: ({ summary, needsCategory }) => (
        <>
          {summary ? <SensorStatusBadge status={summary.status} /> : NO_VALUE}
          {needsCategory && (
            <CellDetail>
              <FormattedMessage id="sensor.needsCategory.cannotAlarm" />
            </CellDetail>
          )}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'sensors.latest' }),
      align: 'end',
      cell: (sensor) => <ReadingCell sensor={sensor} />,
    },
    {
      header: format.label('BatteryPercentage'),
      align: 'end',
      cell: ({ summary }) => <BatteryLevel percent={summary?.batteryPercent} />,
    },
    {
      header: intl.formatMessage({ id: 'sensor.lastSeen' }),
      sort: '-lastSeenAt',
      align: 'end',
      cell: ({ summary }) => (
        <div className={styles.age}>{summary?.heardAt ? <TimeAgo at={summary.heardAt} /> : NO_VALUE}</div>
      ),
    },
  ];
}

/** Without its category a sensor has no reading that means anything, so the question takes its place. */
function ReadingCell({ sensor }: { sensor: LiveSensor }): ReactNode {
  if (sensor.needsCategory) return <CategoryMenu sensor={sensor} />;
  return sensor.summary ? <LatestReading sensor={sensor} summary={sensor.summary} /> : NO_VALUE;
}
