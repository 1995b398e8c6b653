import type { Gateway, Sensor } from '@valvur/contracts';
import { Card, EmptyState, Section, TileGrid } from '@valvur/ui';
import { RadioTower } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useSearchParams } from 'react-router';
import { Loaded } from '../../loading/Loaded.tsx';
import { sortKinds } from '../readings/kinds.ts';
import type { SeriesMap } from '../readings/series.ts';
import { LiveSensorTile } from '../sensors/LiveSensorTile.tsx';
import { seriesInQuery } from '../sensors/series-link.ts';
import { useLiveSensors } from '../sensors/useLiveSensors.ts';
import { SensorHistory } from './SensorHistory.tsx';

export function GatewaySensors({ gateway }: { gateway: Gateway }): ReactNode {
  const intl = useIntl();
  return (
    <Loaded query={useLiveSensors(gateway.id)} height="24rem">
      {({ sensors, series }) =>
        sensors[0] ? (
          <SensorExplorer gateway={gateway} sensors={sensors} first={sensors[0]} series={series} />
        ) : (
          <Card>
            <EmptyState
              icon={RadioTower}
              title={intl.formatMessage({ id: 'sensors.empty.title' })}
              description={intl.formatMessage(
                { id: 'sensors.empty.description' },
                { topic: `tele/${gateway.code}/SENSOR` },
              )}
            />
          </Card>
        )
      }
    </Loaded>
  );
}

interface SensorExplorerProps {
  gateway: Gateway;
  sensors: Sensor[];
  first: Sensor;
  series: SeriesMap;
}

/** One sensor's history above the tiles of all. The address says which, so an alarm can link to its evidence. */
function SensorExplorer({ gateway, sensors, first, series }: SensorExplorerProps): ReactNode {
  const intl = useIntl();
  const wanted = seriesInQuery(useSearchParams()[0]);
  // A sensor that appears later and sorts earlier must not take over the chart.
  const [defaultId] = useState(first.id);
  const sensor = sensors.find(({ id }) => id === (wanted.sensorId ?? defaultId)) ?? first;
  const kind = sensor.kinds.find((known) => known === wanted.kind) ?? sortKinds(sensor.kinds)[0];

  return (
    <>
      {kind && <SensorHistory sensor={sensor} kind={kind} series={series} />}
      <Section title={intl.formatMessage({ id: 'gateway.sensors' })}>
        <TileGrid>
          {sensors.map((each) => (
            <LiveSensorTile
              key={each.id}
              gateway={gateway}
              sensor={each}
              series={series}
              isSelected={each === sensor}
            />
          ))}
        </TileGrid>
      </Section>
    </>
  );
}
