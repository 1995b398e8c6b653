import { overviewRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { RecordFallback } from '@valvur/sdk/panel';
import { Notice, Page, Tabs, useTableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate, useParams } from 'react-router';
import { z } from 'zod';
import { Stack } from '../../layout/Stack.tsx';
import { GatewayList } from '../gateways/GatewayList.tsx';
import { InvoiceList } from '../invoices/InvoiceList.tsx';
import { SubscriptionList } from '../subscriptions/SubscriptionList.tsx';
import { UserList } from '../users/UserList.tsx';
import { CompanyBilling } from './CompanyBilling.tsx';
import { CompanySites } from './CompanySites.tsx';
import { CompanyStateBadge } from './CompanyStateBadge.tsx';
import { SuspensionButton } from './SuspensionButton.tsx';

const TABS = ['billing', 'members', 'sites', 'gateways', 'subscriptions', 'invoices'] as const;
const FIELDS = { tab: z.enum(TABS).default('billing') };

export function CompanyPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const { id = '' } = useParams();
  const { tab } = useTableView(FIELDS).values;
  const query = useResource(overviewRoutes.getCompanyOverview, { params: { id } });
  const parent = { to: pathTo('adminCompanies'), label: intl.formatMessage({ id: 'companies.title' }) };
  const company = query.data;
  if (!company)
    return (
      <RecordFallback query={query} title={intl.formatMessage({ id: 'list.company' })} parent={parent} />
    );

  const panels = {
    billing: <CompanyBilling companyId={id} />,
    members: <UserList companyId={id} />,
    sites: <CompanySites sites={company.siteList} />,
    gateways: <GatewayList companyId={id} />,
    subscriptions: <SubscriptionList companyId={id} />,
    invoices: <InvoiceList companyId={id} />,
  };

  return (
    <Page
      title={company.name}
      parent={parent}
      status={<CompanyStateBadge state={company.state} />}
      description={intl.formatMessage(
        { id: 'company.since' },
        { date: intl.formatDate(company.createdAt, { dateStyle: 'long' }), zone: company.timeZone },
      )}
      actions={<SuspensionButton company={company} />}
    >
      {company.state === 'suspended' && (
        <Notice tone="warning">
          <FormattedMessage id="suspension.notice" values={{ reason: company.suspensionReason }} />
        </Notice>
      )}
      <Tabs
        label={intl.formatMessage({ id: 'company.parts' })}
        tabs={TABS.map((each) => ({ id: each, label: intl.formatMessage({ id: `company.${each}` }) }))}
        value={tab}
        // The address is replaced whole, so that one list's filters do not pass to the next.
        onChange={(chosen) => void navigate({ search: `?tab=${chosen}` }, { replace: true })}
      >
        <Stack>{panels[tab]}</Stack>
      </Tabs>
    </Page>
  );
}
