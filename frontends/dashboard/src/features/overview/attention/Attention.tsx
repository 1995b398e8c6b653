import type { FleetSummary, SiteFilter } from '@valvur/contracts';
import { useAlarmSummary, useCan } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Notice } from '@valvur/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './AttentionPanel.module.css';
import { FailingChannels } from './FailingChannels.tsx';
import { OpenAlarms } from './OpenAlarms.tsx';
import { TroubledGateways } from './TroubledGateways.tsx';
import { TroubledSensors } from './TroubledSensors.tsx';

/** The dashboard's first answer: is anything in trouble? Alarms show even while the fleet cannot be read. */
export function Attention({ site, fleet }: { site: SiteFilter; fleet: FleetSummary | undefined }): ReactNode {
  const alarms = useAlarmSummary(site.siteId);
  const hasNoOpenAlarm = alarms.data?.firing === 0 && alarms.data.acknowledged === 0;
  const gatewayCount = fleet?.gateways.needAttention ?? 0;
  const sensorCount = fleet?.sensors.needAttention ?? 0;
  const isFleetCalm = fleet !== undefined && gatewayCount + sensorCount === 0;
  const seesChannels = useCan('notifications:manage');
  const calmNotice = isFleetCalm && hasNoOpenAlarm && (
    <Notice icon={ShieldCheck}>
      <FormattedMessage id="overview.calm" />
    </Notice>
  );

  return (
    <div className={styles.panels}>
      <Loaded query={alarms} height="2.6rem">
        {({ firing, acknowledged }) => (
          <>
            {firing > 0 && <OpenAlarms site={site} state="firing" count={firing} />}
            {acknowledged > 0 && <OpenAlarms site={site} state="acknowledged" count={acknowledged} />}
          </>
        )}
      </Loaded>
      {gatewayCount > 0 && <TroubledGateways site={site} count={gatewayCount} />}
      {sensorCount > 0 && <TroubledSensors site={site} count={sensorCount} />}
      {seesChannels ? <FailingChannels otherwise={calmNotice} /> : calmNotice}
    </div>
  );
}
