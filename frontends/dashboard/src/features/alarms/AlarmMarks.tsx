import type { Alarm } from '@valvur/contracts';
import { Badge, useNow } from '@valvur/ui';
import { AlarmClock, CircleOff, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { TestBadge } from '../readings/TestBadge.tsx';
import styles from './Alarms.module.css';
import { AlarmStateBadge } from './AlarmStateBadge.tsx';

/** An alarm's state and whatever qualifies it. One that ended without an all-clear is not called resolved. */
export function AlarmMarks({ alarm }: { alarm: Alarm }): ReactNode {
  const { state, endReason, test, late, snoozedUntil } = alarm;
  const intl = useIntl();
  const now = useNow();
  const isSnoozed = state === 'firing' && snoozedUntil !== null && Date.parse(snoozedUntil) > now;

  if (test) return <TestBadge />;
  return (
    <span className={styles.marks}>
      {endReason === null || endReason === 'cleared' ? (
        <AlarmStateBadge state={state} />
      ) : (
        <Badge tone="warning" icon={CircleOff}>
          <FormattedMessage id="alarm.closed" />
        </Badge>
      )}
      {isSnoozed && (
        <Badge icon={AlarmClock}>
          <FormattedMessage id="alarm.snoozed" values={{ time: intl.formatTime(snoozedUntil) }} />
        </Badge>
      )}
      {late && (
        <Badge icon={History}>
          <FormattedMessage id="alarm.late" />
        </Badge>
      )}
    </span>
  );
}
