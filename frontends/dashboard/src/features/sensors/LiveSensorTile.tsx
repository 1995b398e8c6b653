import type { Gateway, Sensor } from '@valvur/contracts';
import { useFiringAlarms, usePathTo } from '@valvur/sdk';
import { SensorTile, TimeAgo, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { SeriesMap } from '../readings/series.ts';
import { summariseSensor } from './sensor-summary.ts';
import { SensorStatusBadge } from './SensorStatusBadge.tsx';
import { pathToSeries } from './series-link.ts';

interface LiveSensorTileProps {
  gateway: Gateway;
  sensor: Sensor;
  series: SeriesMap;
  isSelected?: boolean;
}

export function LiveSensorTile({ gateway, sensor, series, isSelected }: LiveSensorTileProps): ReactNode {
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const { status, kind, last, trend, others } = summariseSensor(sensor, {
    series,
    firing: useFiringAlarms().data ?? [],
    isGatewayOnline: gateway.online,
    now: useNow(),
  });

  return (
    <SensorTile
      to={pathToSeries(pathTo, { gatewayId: gateway.id, sensorId: sensor.id, kind })}
      name={sensor.name}
      category={sensor.category}
      isSelected={isSelected}
      condition={status === 'offline' ? 'stale' : status}
      badge={status !== 'normal' && <SensorStatusBadge status={status} />}
      age={last && <TimeAgo at={last.time} />}
      main={{ label: format.label(kind), value: format.value(kind, last?.value), trend }}
      others={others.map((other) => ({
        label: format.label(other.kind),
        value: format.value(other.kind, other.value),
      }))}
    />
  );
}
