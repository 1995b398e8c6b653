import { alarmRoutes, telemetryLogRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Badge, Card, Row, RowList, Section } from '@valvur/ui';
import { Bell, BellOff, CircleCheck, FlaskConical, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ErrorNotice } from '../../loading/ErrorNotice.tsx';
import { useHasPassed } from '../../loading/useHasPassed.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { alarmsNear, alarmsOf, entryOf, type SentTest, testsLike } from './useSendTest.ts';

const POLL_MS = 1000;

/** A test takes a second or two. After this it is called overdue, and looked for less often. */
const PATIENCE_MS = 20_000;

/** Follows a test reading into the telemetry log, and on to the alarms that it raises. */
export function TestOutcome({ test }: { test: SentTest }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const isOverdue = useHasPassed(PATIENCE_MS);
  const pollMs = isOverdue ? PATIENCE_MS : POLL_MS;
  const log = useResource(telemetryLogRoutes.listTelemetry, testsLike(test), { pollMs });
  const near = useResource(alarmRoutes.listAlarms, alarmsNear(test), {
    pollMs,
    changedBy: ['alerts.alarm.'],
  });
  const entry = entryOf(test, log.data?.items ?? []);
  const alarms = alarmsOf(test, near.data?.items ?? []);
  const testMark = (
    <Badge icon={FlaskConical}>
      <FormattedMessage id="sender.mark" />
    </Badge>
  );

  return (
    <Section title={intl.formatMessage({ id: 'list.result' })}>
      <ErrorNotice error={log.error ?? near.error} />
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
            {alarms.map((alarm) => (
              <Row
                key={alarm.id}
                icon={<Bell />}
                title={intl.formatMessage({ id: 'sender.alarm' }, { rule: alarm.ruleName })}
                detail={format.condition(alarm.kind, alarm.condition)}
                value={testMark}
                valueDetail={intl.formatTime(alarm.firedAt, { timeStyle: 'medium' })}
              />
            ))}
            {entry && near.data && alarms.length === 0 && (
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
