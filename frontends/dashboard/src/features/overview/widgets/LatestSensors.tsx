import type { Sensor, SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useSensorPage } from '../../sensors/sensor-queries.ts';
import { SensorTiles } from '../../sensors/SensorTiles.tsx';
import { useLiveSensors } from '../../sensors/useLiveSensors.ts';
import { listPath } from '../list-path.ts';
import { spreadOverGateways } from './spread-over-gateways.ts';
import { Widget } from './Widget.tsx';

const TILES_SHOWN = 6;
const SENSORS_READ = 50;

/** The sensors heard from last, live. */
export function LatestSensors({ site }: { site: SiteFilter }): ReactNode {
  const pathTo = usePathTo();
  const sensors = useSensorPage({ ...site, sort: '-lastSeenAt', limit: SENSORS_READ });
  return (
    <Widget
      title="overview.sensors"
      to={listPath(pathTo('sensors'), site)}
      query={sensors}
      empty="overview.sensors.empty"
    >
      {(items) => <LiveTiles sensors={items} onRetry={sensors.refetch} />}
    </Widget>
  );
}

function LiveTiles({ sensors, onRetry }: { sensors: Sensor[]; onRetry: () => unknown }): ReactNode {
  // By name, so that tiles keep their places while they take turns to report.
  const items = spreadOverGateways(sensors, TILES_SHOWN).sort(
    (a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id),
  );
  const live = useLiveSensors({ data: { items, nextCursor: null }, error: null, refetch: onRetry });
  return <Loaded query={live}>{(page) => <SensorTiles sensors={page.items} showsGateway />}</Loaded>;
}
