import { type Subscription, subscriptionRoutes } from '@valvur/contracts';
import { usePathTo, useWholeList } from '@valvur/sdk';
import {
  BILLING_FRESHNESS,
  CancelSubscriptionDialog,
  ChangeQuantitiesDialog,
  Loaded,
  SubscriptionFacts,
  useRowCommand,
} from '@valvur/sdk/panel';
import { Button, ButtonRow, Card, EmptyState, LinkButton, Section } from '@valvur/ui';
import { Repeat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Subscriptions.module.css';

export function Subscriptions(): ReactNode {
  const query = useWholeList(subscriptionRoutes.listSubscriptions, {}, BILLING_FRESHNESS.customer);
  return (
    <Section
      title={<FormattedMessage id="billingPage.subscriptions" values={{ count: query.data?.length ?? 1 }} />}
    >
      <Loaded query={query} height="12rem">
        {(subscriptions) =>
          subscriptions.length === 0 ? (
            <NoSubscription />
          ) : (
            subscriptions.map((subscription) => (
              <SubscriptionCard key={subscription.id} subscription={subscription} />
            ))
          )
        }
      </Loaded>
    </Section>
  );
}

function NoSubscription(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Card>
      <EmptyState
        icon={Repeat}
        title={intl.formatMessage({ id: 'billingPage.none.title' })}
        description={intl.formatMessage({ id: 'billingPage.none.description' })}
        action={
          <LinkButton to={pathTo('pricing')}>
            <FormattedMessage id="billingPage.toPricing" />
          </LinkButton>
        }
      />
    </Card>
  );
}

function SubscriptionCard({ subscription }: { subscription: Subscription }): ReactNode {
  const intl = useIntl();
  const resume = useRowCommand(subscriptionRoutes.resumeSubscription);
  const [dialog, setDialog] = useState<'quantities' | 'cancel'>();
  const { id, state } = subscription;
  const dialogProps = { side: 'customer', subscription, onClose: () => setDialog(undefined) } as const;

  return (
    <Card>
      <div className={styles.facts}>
        <SubscriptionFacts subscription={subscription} />
      </div>
      {state !== 'ended' && (
        <div className={styles.actions}>
          <ButtonRow>
            <Button onPress={() => setDialog('quantities')}>
              <FormattedMessage id="quantities.change" />
            </Button>
            {state === 'active' ? (
              <Button variant="quiet" onPress={() => setDialog('cancel')}>
                <FormattedMessage id="cancellation.title" />
              </Button>
            ) : (
              <Button
                onPress={() => resume({ params: { id } }, intl.formatMessage({ id: 'billingPage.resumed' }))}
              >
                <FormattedMessage id="billingPage.resume" />
              </Button>
            )}
          </ButtonRow>
        </div>
      )}
      {dialog === 'quantities' && <ChangeQuantitiesDialog {...dialogProps} />}
      {dialog === 'cancel' && <CancelSubscriptionDialog {...dialogProps} />}
    </Card>
  );
}
