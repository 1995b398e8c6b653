import type { Sensor } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { iconOf } from '@valvur/sdk/sensors';
import { SensorTile, Skeleton, TileGrid, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { SensorSummary } from './sensor-summary.ts';
import { SensorStatusBadge } from './SensorStatusBadge.tsx';
import { pathToSeries } from './series-link.ts';
import type { LiveSensor } from './useLiveSensors.ts';
import { useTrend } from './useTrend.ts';

const OTHER_READINGS = 2;

interface SensorTilesProps {
  sensors: readonly LiveSensor[];
  /** Where they are not all of one gateway. */
  showsGateway?: boolean;
}

export function SensorTiles({ sensors, showsGateway }: SensorTilesProps): ReactNode {
  return (
    <TileGrid>
      {sensors.map(({ summary, ...sensor }) =>
        summary ? (
          <LiveSensorTile key={sensor.id} sensor={sensor} summary={summary} showsGateway={showsGateway} />
        ) : (
          <Skeleton key={sensor.id} height="8.5rem" />
        ),
      )}
    </TileGrid>
  );
}

interface LiveSensorTileProps {
  sensor: Sensor;
  summary: SensorSummary;
  showsGateway: boolean | undefined;
}

function LiveSensorTile({ sensor, summary, showsGateway }: LiveSensorTileProps): ReactNode {
  const { status, isCurrent, kind, otherKinds, heardAt, pointsOf, valueOf } = summary;
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const trend = useTrend(sensor, kind, pointsOf(kind));
  const calmCondition = isCurrent ? 'normal' : 'stale';

  return (
    <SensorTile
      to={pathToSeries(pathTo, { sensorId: sensor.id, kind })}
      name={sensor.name}
      place={showsGateway ? sensor.gatewayName : undefined}
      icon={iconOf(sensor)}
      condition={status === 'alarm' ? status : calmCondition}
      badge={status !== 'normal' && <SensorStatusBadge status={status} />}
      age={heardAt !== undefined && <TimeAgo at={heardAt} />}
      main={{ label: format.label(kind), value: format.value(kind, valueOf(kind)), trend }}
      others={otherKinds.slice(0, OTHER_READINGS).map((other) => ({
        label: format.label(other),
        value: format.value(other, valueOf(other)),
      }))}
      request={sensor.needsCategory ? intl.formatMessage({ id: 'sensor.needsCategory.short' }) : undefined}
    />
  );
}
