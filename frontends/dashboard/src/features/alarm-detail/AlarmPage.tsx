import { type AlarmEvidence, alarmRoutes } from '@valvur/contracts';
import { ALARM_FRESHNESS, ApiError, type Freshness, usePathTo, useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Button, ButtonRow, Card, EmptyState, Page } from '@valvur/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { AlarmMarks } from '../alarms/AlarmMarks.tsx';
import { useAlarmHandling } from '../alarms/handling/useAlarmHandling.tsx';
import { useConditionText } from '../rules/useConditionText.ts';
import { AlarmChart } from './AlarmChart.tsx';
import { AlarmFacts } from './AlarmFacts.tsx';
import { AlarmTimeline } from './AlarmTimeline.tsx';
import { RuleAsItWas } from './RuleAsItWas.tsx';
import { SilentSensors } from './SilentSensors.tsx';

/** Its readings grow without an event. */
const FRESHNESS: Freshness = { ...ALARM_FRESHNESS, pollMs: 10_000 };

export function AlarmPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const conditionText = useConditionText();
  const { id = '' } = useParams();
  const query = useResource(alarmRoutes.getAlarm, { params: { id } }, FRESHNESS);
  const { actionsOf, dialog } = useAlarmHandling();
  const isGone = query.error instanceof ApiError && query.error.code === 'alarm_not_found';
  const alarm = isGone ? undefined : query.data;

  return (
    <Page
      parent={{ to: pathTo('alarms'), label: intl.formatMessage({ id: 'alarms.title' }) }}
      title={alarm?.ruleName ?? intl.formatMessage({ id: 'alarm.title' })}
      status={alarm && <AlarmMarks alarm={alarm} />}
      description={alarm && conditionText(alarm.kind, alarm.condition)}
      actions={
        alarm && (
          <ButtonRow>
            {actionsOf(alarm).map(({ label, icon, onAction }, index) => (
              <Button
                key={label}
                variant={index === 0 && alarm.state === 'firing' ? 'primary' : undefined}
                icon={icon}
                onPress={onAction}
              >
                {label}
              </Button>
            ))}
          </ButtonRow>
        )
      }
    >
      {isGone ? (
        <Card>
          <EmptyState
            icon={SearchX}
            title={intl.formatMessage({ id: 'alarm.notFound.title' })}
            description={intl.formatMessage({ id: 'alarm.notFound.description' })}
          />
        </Card>
      ) : (
        <Loaded query={query} height="28rem">
          {(found) => <Evidence key={found.id} alarm={found} />}
        </Loaded>
      )}
      {dialog}
    </Page>
  );
}

function Evidence({ alarm }: { alarm: AlarmEvidence }): ReactNode {
  const { sensorId, kind, test, silentSensors } = alarm;
  return (
    <>
      <AlarmFacts alarm={alarm} />
      {/* A test reading enters no history, so a chart would not show it. */}
      {sensorId !== null && kind !== null && !test && (
        <AlarmChart alarm={alarm} sensorId={sensorId} kind={kind} />
      )}
      {silentSensors.length > 0 && <SilentSensors sensors={silentSensors} />}
      <RuleAsItWas alarm={alarm} />
      <AlarmTimeline alarm={alarm} />
    </>
  );
}
