import { formatDuration } from '@valvur/ui';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Banner.module.css';

interface LinkWarningProps {
  link: 'lost' | 'limited';
  lostAt: number | undefined;
  now: number;
  /** Nothing else has arrived yet, so it fills the wall. */
  isAlone: boolean;
}

export function LinkWarning({ link, lostAt, now, isAlone }: LinkWarningProps): ReactNode {
  const intl = useIntl();
  const Heading = isAlone ? 'h1' : 'h2';
  return (
    <div className={styles.banner} data-tone="caution" data-alone={isAlone || undefined}>
      <span className={styles.icon}>
        <Unplug />
      </span>
      <div className={styles.text} role="alert">
        <Heading className={styles.title}>
          <FormattedMessage id={`wall.${link}.title`} />
        </Heading>
        <p>
          <FormattedMessage id={`wall.${link}.text`} />
        </p>
      </div>
      {lostAt !== undefined && <p className={styles.duration}>{formatDuration(intl, now - lostAt)}</p>}
    </div>
  );
}
