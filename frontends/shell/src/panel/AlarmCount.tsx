import { useFiringAlarms } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedNumber, useIntl } from 'react-intl';
import styles from './AlarmCount.module.css';

export function AlarmCount(): ReactNode {
  const intl = useIntl();
  const count = useFiringAlarms().data?.length ?? 0;
  if (count === 0) return null;
  return (
    <output className={styles.count} aria-label={intl.formatMessage({ id: 'menu.firing' }, { count })}>
      <FormattedNumber value={count} />
    </output>
  );
}
