import { ErrorNotice } from '@valvur/sdk/panel';
import { Badge, Card, Row, RowList, Section } from '@valvur/ui';
import { Bell, BellOff, CircleCheck, FlaskConical, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useConditionText } from '../rules/useConditionText.ts';
import type { SentTest } from './useSendTest.ts';
import { useTestProgress } from './useTestProgress.ts';

/** Whether a test reading has arrived, and the alarms that it raised. */
export function TestOutcome({ test }: { test: SentTest }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const conditionText = useConditionText();
  const { entry, alarms, isOverdue, error } = useTestProgress(test);
  const testMark = (
    <Badge icon={FlaskConical}>
      <FormattedMessage id="sender.mark" />
    </Badge>
  );

  return (
    <Section title={intl.formatMessage({ id: 'list.result' })}>
      <ErrorNotice error={error} />
      <div aria-live="polite">
        <Card>
          <RowList>
            {entry ? (
              <Row
                icon={entry.reason ? <TriangleAlert /> : <CircleCheck />}
                title={intl.formatMessage({
                  id: entry.reason ? `rejection.${entry.reason}` : 'sender.arrived',
                })}
                detail={[
                  entry.sensorName,
                  format.label(test.kind),
                  format.exact(test.kind, entry.value ?? test.value),
                ].join(' · ')}
                value={testMark}
                valueDetail={intl.formatTime(entry.at, { timeStyle: 'medium' })}
              />
            ) : (
              <Row
                icon={<Hourglass />}
                title={intl.formatMessage({ id: isOverdue ? 'sender.overdue' : 'sender.waiting' })}
              />
            )}
            {alarms?.map((alarm) => (
              <Row
                key={alarm.id}
                icon={<Bell />}
                title={intl.formatMessage({ id: 'sender.alarm' }, { rule: alarm.ruleName })}
                detail={conditionText(alarm.kind, alarm.condition)}
                value={testMark}
                valueDetail={intl.formatTime(alarm.firedAt, { timeStyle: 'medium' })}
              />
            ))}
            {entry && alarms?.length === 0 && (
              <Row
                icon={<BellOff />}
                title={intl.formatMessage({ id: 'sender.noAlarm' })}
                detail={intl.formatMessage({ id: 'sender.noAlarm.detail' })}
              />
            )}
          </RowList>
        </Card>
      </div>
    </Section>
  );
}
