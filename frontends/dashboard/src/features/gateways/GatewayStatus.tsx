import type { Gateway } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Archive, CircleDashed, CirclePause, ClockAlert, Gauge, Unplug, Wifi } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './GatewayStatus.module.css';

/** A gateway that has never connected is not in trouble; it is being set up. */
const MARKS = {
  online: { tone: 'neutral', icon: Wifi },
  not_reporting: { tone: 'warning', icon: ClockAlert },
  offline: { tone: 'warning', icon: Unplug },
  waiting: { tone: 'neutral', icon: CircleDashed },
  inactive: { tone: 'neutral', icon: CirclePause },
  retired: { tone: 'neutral', icon: Archive },
} as const;

interface GatewayStatusProps {
  gateway: Pick<Gateway, 'status' | 'presence' | 'throttled'>;
}

/** Its presence, or else why it may not connect: one that was switched off is not shown as offline. */
export function GatewayStatus({ gateway: { status, presence, throttled } }: GatewayStatusProps): ReactNode {
  const state = status === 'active' ? presence : status;
  return (
    <span className={styles.badges}>
      <Badge {...MARKS[state]}>
        <FormattedMessage id={`gateway.status.${state}`} />
      </Badge>
      {throttled && status === 'active' && (
        <Badge tone="warning" icon={Gauge}>
          <FormattedMessage id="gateway.throttled" />
        </Badge>
      )}
    </span>
  );
}
