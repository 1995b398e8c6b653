import { usePathTo } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { Card, Notice, Section, Table, TextLink } from '@valvur/ui';
import { Check, CircleCheck, Hourglass, Minus, OctagonX } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Timeline, TimelineItem, type TimelineMark } from '../../lists/Timeline.tsx';
import { outcomeColumns } from '../notifications/record/delivery-columns.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useAllRules } from '../rules/rule-queries.ts';
import { useConditionText } from '../rules/useConditionText.ts';
import type { SentTest } from '../test-sender/useSendTest.ts';
import { useTestProgress } from '../test-sender/useTestProgress.ts';
import { type Position, positionOf, stateOf, type Step, STEPS, type StepState } from './step-states.ts';
import { verdictOn } from './tripping.ts';
import { useTestDeliveries } from './useTestDeliveries.ts';

const MARKS: Record<StepState, TimelineMark> = {
  done: { icon: Check },
  waiting: { icon: Hourglass },
  stopped: { icon: OctagonX, tone: 'warning' },
  unreached: { icon: Minus, tone: 'muted' },
};

/** Each step of a test reading's way to its recipients, as it happens. */
export function TestSteps({ test }: { test: SentTest }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const format = useReadingFormat();
  const conditionText = useConditionText();
  const { entry, alarms = [], isOverdue, pollMs, error } = useTestProgress(test);
  const rules = useAllRules({ sensorId: test.sensorId });
  const deliveries = useTestDeliveries(alarms, pollMs);

  const judged = rules.data
    ?.filter(({ kind }) => kind === test.kind)
    .map((rule) => ({ ...rule, verdict: verdictOn(rule, entry?.value ?? test.value) }));
  const messages = deliveries.data?.flat() ?? [];
  const position = positionOf({
    stored: entry && (entry.reason ? 'rejected' : 'accepted'),
    verdicts: judged?.map(({ verdict }) => verdict),
    alarmCount: alarms.length,
    deliveries: deliveries.data,
    isOverdue,
  });

  const details: Record<Step, ReactNode> = {
    accepted: `${format.label(test.kind)} · ${format.exact(test.kind, test.value)}`,
    stored:
      entry &&
      (entry.reason
        ? intl.formatMessage({ id: `rejection.${entry.reason}` })
        : `${entry.sensorName} · ${intl.formatTime(entry.at, { timeStyle: 'medium' })}`),
    rules: judged?.map(({ id, name, kind, condition, verdict }) => (
      <p key={id}>
        <FormattedMessage
          id={`testPath.verdict.${verdict}`}
          values={{ rule: name, condition: conditionText(kind, condition) }}
        />
      </p>
    )),
    alarms: alarms.map(({ id, ruleName }) => (
      <p key={id}>
        <TextLink to={pathTo('alarm', { id })}>
          <FormattedMessage id="sender.alarm" values={{ rule: ruleName }} />
        </TextLink>
      </p>
    )),
    messages: messages.length > 0 && (
      <Table
        label={intl.formatMessage({ id: 'testPath.step.messages' })}
        columns={[
          ...outcomeColumns(intl),
          { header: intl.formatMessage({ id: 'alarm.rule' }), cell: ({ about }) => about },
        ]}
        rows={messages}
        rowKey={({ id }) => id}
      />
    ),
  };

  return (
    <Section title={intl.formatMessage({ id: 'list.result' })}>
      <ErrorNotice error={error ?? rules.error ?? deliveries.error} />
      <Conclusion {...position} />
      <Card>
        <Timeline>
          {STEPS.map((step) => {
            const state = stateOf(step, position);
            return (
              <TimelineItem
                key={step}
                {...MARKS[state]}
                title={intl.formatMessage({ id: `testPath.step.${step}` })}
                aside={intl.formatMessage({ id: `testPath.state.${state}` })}
              >
                {(state !== 'unreached' || alarms.length > 0) && details[step]}
              </TimelineItem>
            );
          })}
        </Timeline>
      </Card>
    </Section>
  );
}

function Conclusion({ step, stop }: Position): ReactNode {
  if (stop) {
    return (
      <Notice tone="warning">
        <FormattedMessage id={`testPath.stop.${stop}`} />
      </Notice>
    );
  }
  return (
    <Notice icon={step ? Hourglass : CircleCheck}>
      <FormattedMessage id={step ? 'testPath.underWay' : 'testPath.passed'} />
    </Notice>
  );
}
