import { CurrencyCode, type CurrencyRevenue, type Revenue, revenueRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Loaded, useMoney } from '@valvur/sdk/panel';
import { Card, EmptyState, Section, Tabs, useTableView } from '@valvur/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Stack } from '../../layout/Stack.tsx';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { STAFF_FRESHNESS } from '../../lists/useStaffList.ts';
import { Figures } from './Figures.tsx';
import { Receivables } from './Receivables.tsx';
import { TwelveMonths } from './TwelveMonths.tsx';

const FIELDS = { currency: CurrencyCode.optional() };
const FUNNEL = ['demoRequests', 'quoteRequests', 'offersSent', 'offersAccepted', 'payingCustomers'] as const;

export function RevenuePage(): ReactNode {
  const intl = useIntl();
  const query = useResource(revenueRoutes.getRevenue, {}, STAFF_FRESHNESS);
  return (
    <TabbedPage
      area="reports"
      title={intl.formatMessage({ id: 'revenue.title' })}
      description={intl.formatMessage({ id: 'revenue.description' })}
    >
      <Loaded query={query} height="24rem">
        {({ currencies, funnel }) => (
          <>
            {currencies.map((revenue) => (
              <Headline key={revenue.currency} revenue={revenue} />
            ))}
            <Funnel funnel={funnel} />
            <Details currencies={currencies} />
          </>
        )}
      </Loaded>
    </TabbedPage>
  );
}

function Headline({
  revenue: { currency, subscriptions, monthlyRecurring, receivables, months },
}: {
  revenue: CurrencyRevenue;
}): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const sumOf = (amounts: number[]): string =>
    money(
      amounts.reduce((sum, amount) => sum + amount, 0),
      currency,
    );
  return (
    <Section title={intl.formatMessage({ id: `currency.${currency}` })}>
      <Figures
        facts={[
          {
            label: intl.formatMessage({ id: 'revenue.recurring' }),
            value: money(monthlyRecurring, currency),
          },
          {
            label: intl.formatMessage({ id: 'revenue.subscriptions' }),
            value: intl.formatNumber(subscriptions),
          },
          {
            label: intl.formatMessage({ id: 'revenue.receivable' }),
            value: sumOf(receivables.map(({ amount }) => amount)),
          },
          {
            label: intl.formatMessage({ id: 'revenue.overdue' }),
            value: sumOf(receivables.filter(({ age }) => age !== 'not_due').map(({ amount }) => amount)),
          },
          {
            label: intl.formatMessage({ id: 'revenue.collectedInYear' }),
            value: sumOf(months.map(({ collected }) => collected)),
          },
        ]}
      />
    </Section>
  );
}

function Funnel({ funnel }: Pick<Revenue, 'funnel'>): ReactNode {
  const intl = useIntl();
  const facts = FUNNEL.map((step) => {
    const count = funnel[step];
    return {
      label: intl.formatMessage({ id: `funnel.${step}` }),
      value: count === null ? intl.formatMessage({ id: 'funnel.unknown' }) : intl.formatNumber(count),
    };
  });
  return (
    <Section title={intl.formatMessage({ id: 'funnel.title' })}>
      <Figures facts={facts} />
    </Section>
  );
}

/** One currency at a time, starting with the first that has been invoiced in. */
function Details({ currencies }: Pick<Revenue, 'currencies'>): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const shown =
    currencies.find(({ currency }) => currency === view.values.currency) ??
    currencies.find(({ months }) => months.some(({ invoiced }) => invoiced !== 0)) ??
    currencies[0];
  if (!shown)
    return (
      <Card>
        <EmptyState
          icon={ReceiptText}
          title={intl.formatMessage({ id: 'ledger.invoices.empty.title' })}
          description={intl.formatMessage({ id: 'ledger.invoices.empty.description' })}
        />
      </Card>
    );

  return (
    <Tabs
      label={intl.formatMessage({ id: 'list.currency' })}
      tabs={currencies.map(({ currency }) => ({
        id: currency,
        label: intl.formatMessage({ id: `currency.${currency}` }),
      }))}
      value={shown.currency}
      onChange={(currency) => view.change({ currency })}
    >
      <Stack>
        <Receivables revenue={shown} />
        <TwelveMonths revenue={shown} />
      </Stack>
    </Tabs>
  );
}
