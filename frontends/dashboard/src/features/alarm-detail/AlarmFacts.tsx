import type { Alarm } from '@valvur/contracts';
import { Card, type Fact, FactList, formatDuration, Notice, useNow } from '@valvur/ui';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { durationMsOf, readingTextOf } from '../alarms/alarm-facts.ts';
import { AlarmSource } from '../alarms/AlarmSource.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SeverityBadge } from '../rules/SeverityBadge.tsx';
import styles from './AlarmPage.module.css';
import { Moment } from './Moment.tsx';

export function AlarmFacts({ alarm }: { alarm: Alarm }): ReactNode {
  const { severity, value, firedAt, acknowledgedBy, endReason, late, test } = alarm;
  const intl = useIntl();
  const format = useReadingFormat();
  const duration = formatDuration(intl, durationMsOf(alarm, useNow()));

  const facts: Fact[] = [
    { label: intl.formatMessage({ id: 'alarm.source' }), value: <AlarmSource alarm={alarm} /> },
    { label: intl.formatMessage({ id: 'alarm.severity' }), value: <SeverityBadge severity={severity} /> },
    {
      label: intl.formatMessage({ id: 'alarm.value' }),
      value: value !== null && readingTextOf(format, alarm),
    },
    { label: intl.formatMessage({ id: 'alarm.firedAt' }), value: <Moment at={firedAt} /> },
    { label: intl.formatMessage({ id: 'alarm.duration' }), value: !test && duration },
    { label: intl.formatMessage({ id: 'alarm.acknowledgedBy' }), value: acknowledgedBy },
    {
      label: intl.formatMessage({ id: 'alarm.end' }),
      value: endReason && intl.formatMessage({ id: `alarm.end.${endReason}` }),
    },
  ];

  return (
    <>
      {endReason !== null && endReason !== 'cleared' && !test && (
        <Notice tone="warning">
          <FormattedMessage id="alarm.closed.description" />
        </Notice>
      )}
      {late && (
        <Notice icon={History}>
          <FormattedMessage id="alarm.late.description" />
        </Notice>
      )}
      <Card>
        <div className={styles.facts}>
          <FactList facts={facts.filter((fact) => Boolean(fact.value))} />
        </div>
      </Card>
    </>
  );
}
