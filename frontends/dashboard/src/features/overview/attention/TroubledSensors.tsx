import type { Sensor, SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Row } from '@valvur/ui';
import { Thermometer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useSensorPage } from '../../sensors/sensor-queries.ts';
import { isBatteryLow, type SensorStatus } from '../../sensors/sensor-status.ts';
import { SensorStatusBadge } from '../../sensors/SensorStatusBadge.tsx';
import { listPath } from '../list-path.ts';
import { AttentionPanel, ROWS_PER_PANEL } from './AttentionPanel.tsx';
import { useRefetchOnCount } from './useRefetchOnCount.ts';

export function TroubledSensors({ site, count }: { site: SiteFilter; count: number }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const sensors = useSensorPage({ ...site, state: 'needs_attention', limit: ROWS_PER_PANEL });
  useRefetchOnCount(sensors, count);

  return (
    <AttentionPanel
      tone="warning"
      icon={Thermometer}
      title={intl.formatMessage({ id: 'overview.troubled.sensors' }, { count })}
      to={listPath(pathTo('sensors'), site, { state: 'needs_attention' })}
    >
      {sensors.data?.items.map((sensor) => (
        <Row
          key={sensor.id}
          to={pathTo('sensor', { id: sensor.id })}
          title={sensor.name}
          detail={sensor.gatewayName}
          value={<SensorStatusBadge status={troubleOf(sensor)} />}
        />
      ))}
    </AttentionPanel>
  );
}

function troubleOf({ needsCategory, batteryPercent }: Sensor): SensorStatus {
  if (needsCategory) return 'needs_category';
  return isBatteryLow(batteryPercent ?? undefined) ? 'low_battery' : 'stale';
}
