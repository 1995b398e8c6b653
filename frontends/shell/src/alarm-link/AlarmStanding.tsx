import type { Alarm } from '@valvur/contracts';
import { Notice } from '@valvur/ui';
import { Check, CircleOff, Eye, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** Whether the alarm still needs somebody. */
export function AlarmStanding({ alarm }: { alarm: Alarm }): ReactNode {
  const { state, test, acknowledgedAt, acknowledgedBy, resolvedAt, endReason } = alarm;
  const intl = useIntl();
  const timeOf = (at: string): string => intl.formatDate(at, { dateStyle: 'medium', timeStyle: 'short' });

  if (test) {
    return (
      <Notice>
        <FormattedMessage id="alarmLink.test" />
      </Notice>
    );
  }
  if (resolvedAt) {
    const isAllClear = endReason === 'cleared';
    return (
      <Notice tone={isAllClear ? 'neutral' : 'warning'} icon={isAllClear ? Check : CircleOff}>
        <FormattedMessage
          id={isAllClear ? 'alarmLink.cleared' : 'alarmLink.closed'}
          values={{ time: timeOf(resolvedAt) }}
        />
      </Notice>
    );
  }
  if (state === 'acknowledged' && acknowledgedAt) {
    return (
      <Notice tone="warning" icon={Eye}>
        <FormattedMessage
          id={acknowledgedBy ? 'alarmLink.acknowledgedBy' : 'alarmLink.acknowledged'}
          values={{ name: acknowledgedBy, time: timeOf(acknowledgedAt) }}
        />
      </Notice>
    );
  }
  return (
    <Notice tone="danger" icon={TriangleAlert}>
      <FormattedMessage id="alarmLink.firing" />
    </Notice>
  );
}
