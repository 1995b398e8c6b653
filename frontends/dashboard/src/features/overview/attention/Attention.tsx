import { alarmRoutes, type FleetSummary, type SiteFilter } from '@valvur/contracts';
import { useCan, useResource } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Loaded } from '../../../loading/Loaded.tsx';
import styles from './AttentionPanel.module.css';
import { ROWS_PER_PANEL } from './AttentionPanel.tsx';
import { FailingChannels } from './FailingChannels.tsx';
import { FiringAlarms } from './FiringAlarms.tsx';
import { TroubledGateways } from './TroubledGateways.tsx';
import { TroubledSensors } from './TroubledSensors.tsx';

/** The dashboard's first answer: is anything in trouble? Alarms show even while the fleet cannot be read. */
export function Attention({ site, fleet }: { site: SiteFilter; fleet: FleetSummary | undefined }): ReactNode {
  const alarms = useResource(
    alarmRoutes.listAlarms,
    { query: { ...site, state: 'firing', limit: ROWS_PER_PANEL } },
    // A gateway's alarms are erased or change site a moment after its event, and the poll catches that.
    { changedBy: ['alerts.', 'devices.gateway.deleted'], pollMs: 30_000 },
  );
  const gatewayCount = fleet?.gateways.needAttention ?? 0;
  const sensorCount = fleet?.sensors.needAttention ?? 0;
  const isFleetCalm = fleet !== undefined && gatewayCount + sensorCount === 0;
  const seesChannels = useCan('notifications:manage');
  const calmNotice = isFleetCalm && alarms.data?.items.length === 0 && (
    <Notice icon={ShieldCheck}>
      <FormattedMessage id="overview.calm" />
    </Notice>
  );

  return (
    <div className={styles.panels}>
      <Loaded query={alarms} height="2.6rem">
        {(page) => page.items.length > 0 && <FiringAlarms site={site} page={page} />}
      </Loaded>
      {gatewayCount > 0 && <TroubledGateways site={site} count={gatewayCount} />}
      {sensorCount > 0 && <TroubledSensors site={site} count={sensorCount} />}
      {seesChannels ? <FailingChannels otherwise={calmNotice} /> : calmNotice}
    </div>
  );
}
