import type { Gateway } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { LinkButton, Notice, Section, TextLink, TileGrid } from '@valvur/ui';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Loaded } from '../../loading/Loaded.tsx';
import { GatewayStatus } from '../gateways/GatewayStatus.tsx';
import { LiveSensorTile } from '../sensors/LiveSensorTile.tsx';
import { useLiveSensors } from '../sensors/useLiveSensors.ts';

const SENSORS_SHOWN = 6;

export function GatewayPreview({ gateway }: { gateway: Gateway }): ReactNode {
  const path = usePathTo()('gateway', { id: gateway.id });
  return (
    <Section
      title={<TextLink to={path}>{gateway.name}</TextLink>}
      status={<GatewayStatus gateway={gateway} />}
      actions={
        gateway.sensorCount > SENSORS_SHOWN && (
          <LinkButton variant="quiet" to={path}>
            <FormattedMessage id="overview.allSensors" values={{ count: gateway.sensorCount }} />
          </LinkButton>
        )
      }
    >
      <Loaded query={useLiveSensors(gateway.id)} height="9rem">
        {({ sensors, series }) =>
          sensors.length === 0 ? (
            <Notice icon={RadioTower}>
              <FormattedMessage id="overview.noSensors" />
            </Notice>
          ) : (
            <TileGrid>
              {sensors.slice(0, SENSORS_SHOWN).map((sensor) => (
                <LiveSensorTile key={sensor.id} gateway={gateway} sensor={sensor} series={series} />
              ))}
            </TileGrid>
          )
        }
      </Loaded>
    </Section>
  );
}
