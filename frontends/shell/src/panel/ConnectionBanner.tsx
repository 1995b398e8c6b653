import { useRealtimeStatus } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './ConnectionBanner.module.css';

/** A frozen screen must never pass for a calm one. */
export function ConnectionBanner(): ReactNode {
  if (useRealtimeStatus() !== 'disconnected') return null;
  return (
    <div className={styles.banner}>
      <Notice tone="warning" icon={WifiOff}>
        <FormattedMessage id="panel.disconnected" />
      </Notice>
    </div>
  );
}
