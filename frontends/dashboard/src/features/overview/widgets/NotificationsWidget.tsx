import { type Delivery, deliveryRoutes, type SiteFilter } from '@valvur/contracts';
import { useCan, usePathTo, useResource } from '@valvur/sdk';
import { Card, Row, Section, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { EmptyLine } from '../../../lists/EmptyLine.tsx';
import { recipientOf } from '../../notifications/record/delivery-facts.ts';
import { DeliveryStateBadge } from '../../notifications/record/DeliveryStateBadge.tsx';
import { TestBadge } from '../../readings/TestBadge.tsx';
import { ROWS_PER_WIDGET } from '../overview-queries.ts';
import { RowWidget } from './Widget.tsx';

/** The last messages sent about alarms. They name their recipients, so a viewer does not see them. */
export function NotificationsWidget({ site }: { site: SiteFilter }): ReactNode {
  if (useCan('deliveries:read')) return <Deliveries site={site} />;
  return (
    <Section title={<FormattedMessage id="overview.notifications" />}>
      <Card>
        <EmptyLine id="overview.notifications.notPermitted" />
      </Card>
    </Section>
  );
}

function Deliveries({ site }: { site: SiteFilter }): ReactNode {
  const pathTo = usePathTo();
  const deliveries = useResource(
    deliveryRoutes.listDeliveries,
    { query: { ...site, limit: ROWS_PER_WIDGET } },
    { changedBy: ['notifications.'] },
  );

  return (
    <RowWidget
      title="overview.notifications"
      to={pathTo('notifications')}
      query={deliveries}
      empty="overview.notifications.empty"
    >
      {(delivery) => <DeliveryRow key={delivery.id} delivery={delivery} />}
    </RowWidget>
  );
}

function DeliveryRow({ delivery }: { delivery: Delivery }): ReactNode {
  const { channel, state, queuedAt, test } = delivery;
  const intl = useIntl();
  return (
    <Row
      title={recipientOf(delivery)}
      detail={
        <>
          {intl.formatMessage({ id: `delivery.channel.${channel}` })} · <TimeAgo at={queuedAt} />{' '}
          {test && <TestBadge />}
        </>
      }
      value={<DeliveryStateBadge state={state} />}
    />
  );
}
