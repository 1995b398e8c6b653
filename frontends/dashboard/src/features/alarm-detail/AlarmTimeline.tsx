import { type AlarmEvidence, type Delivery, deliveryRoutes } from '@valvur/contracts';
import { type Freshness, useCan, useWholeList } from '@valvur/sdk';
import { Card, FormText, Notice, Section } from '@valvur/ui';
import { Send, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Timeline, TimelineItem } from '../../lists/Timeline.tsx';
import { recipientOf } from '../notifications/record/delivery-facts.ts';
import { DeliveryOutcome } from '../notifications/record/DeliveryOutcome.tsx';
import { Moment } from './Moment.tsx';
import { ReadingsItem } from './ReadingsItem.tsx';
import { StepItem } from './StepItem.tsx';
import { type TimelineEntry, timelineOf } from './timeline.ts';

/** An attempt that will be repeated makes no event. */
const FRESHNESS: Freshness = { changedBy: ['notifications.delivery.'], pollMs: 15_000 };

export function AlarmTimeline({ alarm }: { alarm: AlarmEvidence }): ReactNode {
  const intl = useIntl();
  const seesDeliveries = useCan('deliveries:read');
  const filter = seesDeliveries ? { alarmId: alarm.id } : undefined;
  const deliveries = useWholeList(deliveryRoutes.listDeliveries, filter, FRESHNESS);

  function itemOf(entry: TimelineEntry): ReactNode {
    switch (entry.type) {
      case 'began':
        return (
          <TimelineItem
            key="began"
            icon={Timer}
            title={intl.formatMessage({ id: 'alarm.began' })}
            aside={<Moment at={entry.at} />}
          />
        );
      case 'readings':
        return alarm.kind && <ReadingsItem key={entry.at} kind={alarm.kind} {...entry} />;
      case 'step':
        return <StepItem key={alarm.steps.indexOf(entry.step)} step={entry.step} alarm={alarm} />;
      case 'delivery':
        return <DeliveryItem key={entry.delivery.id} delivery={entry.delivery} />;
    }
  }

  return (
    <Section title={intl.formatMessage({ id: 'alarm.timeline' })}>
      {deliveries.isError && (
        <Notice tone="warning">
          <FormattedMessage id="alarm.timeline.messagesFailed" />
        </Notice>
      )}
      <Card>
        <Timeline>{timelineOf(alarm, deliveries.data ?? []).map(itemOf)}</Timeline>
      </Card>
      {(!seesDeliveries || deliveries.data?.length === 0) && (
        <FormText>
          <FormattedMessage
            id={seesDeliveries ? 'alarm.timeline.noMessages' : 'alarm.timeline.messagesHidden'}
          />
        </FormText>
      )}
    </Section>
  );
}

function DeliveryItem({ delivery }: { delivery: Delivery }): ReactNode {
  const { topic, channel, isFallback, state, queuedAt } = delivery;
  const intl = useIntl();
  const title = [
    intl.formatMessage({ id: `delivery.channel.${channel}` }),
    recipientOf(delivery),
    intl.formatMessage({ id: `delivery.topic.${topic}` }),
    isFallback && intl.formatMessage({ id: 'delivery.fallback' }),
  ];
  return (
    <TimelineItem
      icon={Send}
      tone={state === 'failed' ? 'danger' : 'muted'}
      title={title.filter(Boolean).join(' · ')}
      aside={<Moment at={queuedAt} />}
    >
      <div>
        <DeliveryOutcome delivery={delivery} />
      </div>
    </TimelineItem>
  );
}
