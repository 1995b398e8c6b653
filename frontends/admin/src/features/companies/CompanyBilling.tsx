import {
  type BillingProfile,
  type BillingStanding,
  type PerItem,
  subscriptionRoutes,
  type Usage,
} from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Loaded, SubscriptionStateBadge, UsageTable } from '@valvur/sdk/panel';
import { Badge, Card, Notice, Section } from '@valvur/ui';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ExportButton } from '../../export/ExportButton.tsx';
import type { Sheet } from '../../export/sheet.ts';
import { FactCard } from '../../layout/FactCard.tsx';
import { NO_VALUE } from '../../lists/Cells.tsx';
import { STAFF_FRESHNESS } from '../../lists/useStaffList.ts';

const USAGE_SHEET: Sheet<{ name: string; counts: PerItem }> = {
  'usage.where': ({ name }) => name,
  'billing.item.gateway': ({ counts }) => counts.gateway,
  'billing.item.sensor': ({ counts }) => counts.sensor,
};

/** Who is invoiced, and what is contracted against what is in use. */
export function CompanyBilling({ companyId }: { companyId: string }): ReactNode {
  const query = useResource(
    subscriptionRoutes.getCompanyBilling,
    { params: { id: companyId } },
    STAFF_FRESHNESS,
  );
  return (
    <Loaded query={query} height="20rem">
      {({ profile, standing, usage }) => (
        <>
          {standing.overdue && (
            <Notice tone="warning">
              <FormattedMessage id="company.overdue" />
            </Notice>
          )}
          <Section title={<FormattedMessage id="company.profile" />}>
            {profile ? (
              <ProfileFacts profile={profile} />
            ) : (
              <Notice>
                <FormattedMessage id="company.noProfile" />
              </Notice>
            )}
          </Section>
          <UsageSection usage={usage} standing={standing} />
        </>
      )}
    </Loaded>
  );
}

function ProfileFacts({ profile }: { profile: BillingProfile }): ReactNode {
  const intl = useIntl();
  const country = intl.formatDisplayName(profile.country, { type: 'region' });
  return (
    <FactCard
      facts={[
        { label: intl.formatMessage({ id: 'sellers.legalName' }), value: profile.legalName },
        {
          label: intl.formatMessage({ id: 'office.address' }),
          value: `${profile.address}, ${profile.city}, ${country}`,
        },
        { label: intl.formatMessage({ id: 'sellers.taxNumber' }), value: profile.taxNumber || NO_VALUE },
        { label: intl.formatMessage({ id: 'company.taxOffice' }), value: profile.taxOffice || NO_VALUE },
        { label: intl.formatMessage({ id: 'form.email' }), value: profile.email },
        {
          label: intl.formatMessage({ id: 'form.language' }),
          value: intl.formatMessage({ id: `language.${profile.language}` }),
        },
      ]}
    />
  );
}

function UsageSection({
  usage,
  standing: { subscription },
}: {
  usage: Usage;
  standing: BillingStanding;
}): ReactNode {
  const intl = useIntl();
  const title = intl.formatMessage({ id: 'company.usage' });
  const rows = [
    { name: intl.formatMessage({ id: 'usage.contracted' }), counts: usage.contracted },
    { name: intl.formatMessage({ id: 'usage.inUse' }), counts: usage.inUse },
    ...usage.sites.map(({ siteName, inUse }) => ({
      name: siteName ?? intl.formatMessage({ id: 'usage.noSite' }),
      counts: inUse,
    })),
  ];
  return (
    <Section
      title={title}
      status={
        subscription === 'none' ? (
          <Badge icon={Repeat}>{intl.formatMessage({ id: 'company.noSubscription' })}</Badge>
        ) : (
          <SubscriptionStateBadge state={subscription} />
        )
      }
      actions={<ExportButton name={title} sheet={USAGE_SHEET} loadAll={async () => rows} />}
    >
      <Card>
        <UsageTable usage={usage} />
      </Card>
    </Section>
  );
}
