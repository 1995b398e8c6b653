import type { Alarm, AlarmQuery } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CellDetail, type DataColumn, formatDuration, TextLink, useNow } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { SeverityBadge } from '../rules/SeverityBadge.tsx';
import { useConditionText } from '../rules/useConditionText.ts';
import { durationMsOf, readingTextOf } from './alarm-facts.ts';
import { AlarmMarks } from './AlarmMarks.tsx';
import styles from './Alarms.module.css';
import { AlarmSource } from './AlarmSource.tsx';

export function useAlarmColumns(): DataColumn<Alarm, AlarmQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  const format = useReadingFormat();
  const conditionText = useConditionText();
  const now = useNow();

  /** Who has an open alarm, or why one ended without an all-clear. */
  function remarkOn({ endReason, acknowledgedBy }: Alarm): string | null {
    if (endReason === null) return acknowledgedBy;
    if (endReason === 'cleared' || endReason === 'test') return null;
    return intl.formatMessage({ id: `alarm.end.${endReason}` });
  }

  return [
    {
      header: intl.formatMessage({ id: 'alarm.rule' }),
      sort: 'ruleName',
      cell: ({ id, ruleName, kind, condition }) => (
        <>
          <TextLink to={pathTo('alarm', { id })}>{ruleName}</TextLink>
          <CellDetail>{conditionText(kind, condition)}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'alarm.severity' }),
      cell: ({ severity }) => <SeverityBadge severity={severity} />,
    },
    {
      header: intl.formatMessage({ id: 'alarm.state' }),
      cell: (alarm) => (
        <>
          <AlarmMarks alarm={alarm} />
          <CellDetail>{remarkOn(alarm)}</CellDetail>
        </>
      ),
    },
    { header: intl.formatMessage({ id: 'alarm.source' }), cell: (alarm) => <AlarmSource alarm={alarm} /> },
    {
      header: intl.formatMessage({ id: 'alarm.value' }),
      align: 'end',
      cell: (alarm) => <span className={styles.unbroken}>{readingTextOf(format, alarm)}</span>,
    },
    {
      header: intl.formatMessage({ id: 'alarm.firedAt' }),
      sort: '-firedAt',
      align: 'end',
      cell: ({ firedAt }) => (
        <div className={styles.unbroken}>
          {intl.formatTime(firedAt, { timeStyle: 'medium' })}
          <CellDetail>{intl.formatDate(firedAt, { dateStyle: 'medium' })}</CellDetail>
        </div>
      ),
    },
    {
      header: intl.formatMessage({ id: 'alarm.duration' }),
      align: 'end',
      cell: (alarm) => (alarm.test ? NO_VALUE : formatDuration(intl, durationMsOf(alarm, now))),
    },
  ];
}
