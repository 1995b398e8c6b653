import { type Gateway, readingKind, type Sensor } from '@valvur/contracts';
import { useFiringAlarms, usePathTo } from '@valvur/sdk';
import { Badge, type Point, SensorTile, TimeAgo, useNow } from '@valvur/ui';
import { ClockAlert, TriangleAlert, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { NO_POINTS, seriesKey, type SeriesMap } from '../readings/series.ts';
import { silenceLimitMs } from '../readings/silence.ts';
import { kindsByUrgency, sensorStatus } from './sensor-status.ts';
import { pathToSeries } from './series-link.ts';

const OTHER_READINGS = 2;

/** A trend's height stands for at least this many steps of the last digit shown. */
const MIN_TREND_STEPS = 10;

const MARKS = {
  alarm: { condition: 'alarm', tone: 'danger', icon: TriangleAlert },
  offline: { condition: 'stale', tone: 'warning', icon: Unplug },
  stale: { condition: 'stale', tone: 'warning', icon: ClockAlert },
} as const;

interface LiveSensorTileProps {
  gateway: Gateway;
  sensor: Sensor;
  series: SeriesMap;
  isSelected?: boolean;
}

export function LiveSensorTile({ gateway, sensor, series, isSelected }: LiveSensorTileProps): ReactNode {
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const now = useNow();
  const firing = useFiringAlarms().data ?? [];

  const pointsOf = (kind: string): readonly Point[] => series.get(seriesKey(sensor.id, kind)) ?? NO_POINTS;
  const [kind = '', ...otherKinds] = kindsByUrgency(sensor, firing);
  const { states, precision } = readingKind(kind);
  const points = pointsOf(kind);
  const last = points.at(-1);
  const isFiring = firing.some(({ sensorId }) => sensorId === sensor.id);
  const status = sensorStatus({ kind, points, isFiring, isGatewayOnline: gateway.online, now });

  return (
    <SensorTile
      to={pathToSeries(pathTo, { gatewayId: gateway.id, sensorId: sensor.id, kind })}
      name={sensor.name}
      category={sensor.category}
      isSelected={isSelected}
      condition={status === 'normal' ? status : MARKS[status].condition}
      badge={
        status !== 'normal' && (
          <Badge tone={MARKS[status].tone} icon={MARKS[status].icon}>
            <FormattedMessage id={`sensor.status.${status}`} />
          </Badge>
        )
      }
      age={last && <TimeAgo at={last.time} />}
      main={{
        label: format.label(kind),
        value: format.value(kind, last?.value),
        trend: {
          points,
          gapMs: silenceLimitMs(kind, points),
          isState: states !== undefined,
          minSpan: states ? 1 : MIN_TREND_STEPS / 10 ** precision,
        },
      }}
      others={otherKinds.slice(0, OTHER_READINGS).map((other) => ({
        label: format.label(other),
        value: format.value(other, pointsOf(other).at(-1)?.value),
      }))}
    />
  );
}
