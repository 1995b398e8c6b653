import type { BackTest } from '@valvur/contracts';
import { formatDuration } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../../readings/reading-format.ts';
import styles from './BackTest.module.css';

const ALARMS_LISTED = 3;

/** The newest few, in words, for what a chart cannot say and those who cannot see it. */
export function BackTestAlarms({
  kind,
  alarms,
}: {
  kind: string | null;
  alarms: BackTest['alarms'];
}): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const newest = alarms.toSorted((a, b) => b.firedAt.localeCompare(a.firedAt)).slice(0, ALARMS_LISTED);
  if (newest.length === 0) return null;

  function textOf({ firedAt, resolvedAt, value }: BackTest['alarms'][number]): string {
    const parts = [
      intl.formatDate(firedAt, { dateStyle: 'medium', timeStyle: 'short' }),
      kind !== null && value !== null ? format.exact(kind, value) : '',
      resolvedAt
        ? formatDuration(intl, Date.parse(resolvedAt) - Date.parse(firedAt))
        : intl.formatMessage({ id: 'backTest.stillOpen' }),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  return (
    <ul className={styles.alarms} aria-label={intl.formatMessage({ id: 'backTest.newest' })}>
      {newest.map((alarm) => (
        <li key={alarm.firedAt}>{textOf(alarm)}</li>
      ))}
    </ul>
  );
}
