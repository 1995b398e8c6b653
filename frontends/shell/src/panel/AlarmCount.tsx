import { useAlarmSummary } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedNumber, useIntl } from 'react-intl';
import styles from './AlarmCount.module.css';

/** Counts the open alarms, and is red while any of them waits to be acknowledged. */
export function AlarmCount(): ReactNode {
  const intl = useIntl();
  const { firing = 0, acknowledged = 0 } = useAlarmSummary().data ?? {};
  if (firing + acknowledged === 0) return null;
  return (
    <output
      className={styles.count}
      data-acknowledged={firing === 0 || undefined}
      aria-label={intl.formatMessage({ id: 'menu.openAlarms' }, { firing, acknowledged })}
    >
      <FormattedNumber value={firing + acknowledged} />
    </output>
  );
}
