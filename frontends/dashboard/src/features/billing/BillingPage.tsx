import { subscriptionRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { BILLING_FRESHNESS, freshData, Loaded, UsageTable } from '@valvur/sdk/panel';
import { Card, FormCard, FormText, Page, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { BillingDetailsForm } from './BillingDetailsForm.tsx';
import { Invoices, Payments } from './Ledger.tsx';
import { Subscriptions } from './Subscriptions.tsx';

const USAGE_FRESHNESS = {
  changedBy: ['billing.subscription.', 'devices.gateway.', 'devices.sensor.', 'identity.site.'],
};

export const BillingPage = restricted('billing:manage', 'billingPage.title', Billing);

function Billing(): ReactNode {
  const intl = useIntl();
  return (
    <Page
      title={intl.formatMessage({ id: 'billingPage.title' })}
      description={intl.formatMessage({ id: 'billingPage.description' })}
    >
      <Subscriptions />
      <Invoices />
      <Payments />
      <Usage />
      <Details />
    </Page>
  );
}

function Usage(): ReactNode {
  const query = useResource(subscriptionRoutes.getUsage, {}, USAGE_FRESHNESS);
  return (
    <Section title={<FormattedMessage id="billingPage.usage" />}>
      <FormText>
        <FormattedMessage id="billingPage.usage.explanation" />
      </FormText>
      <Loaded query={query} height="10rem">
        {(usage) => (
          <Card>
            <UsageTable usage={usage} />
          </Card>
        )}
      </Loaded>
    </Section>
  );
}

function Details(): ReactNode {
  const query = useResource(subscriptionRoutes.getBillingProfile, {}, BILLING_FRESHNESS.customer);
  return (
    <Section title={<FormattedMessage id="details.title" />}>
      <Loaded query={{ ...query, data: freshData(query) }} height="24rem">
        {({ profile }) => (
          <FormCard>
            <FormText>
              <FormattedMessage id="details.explanation" />
            </FormText>
            <BillingDetailsForm saved={profile} />
          </FormCard>
        )}
      </Loaded>
    </Section>
  );
}
