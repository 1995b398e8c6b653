import { usePathTo } from '@valvur/sdk';
import { Page, PageLinks } from '@valvur/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useIntl } from 'react-intl';

const AREAS = {
  offer: [
    { page: 'adminOffer', id: 'demos.title' },
    { page: 'adminQuotes', id: 'quotes.title' },
    { page: 'adminOffers', id: 'offers.title' },
    { page: 'adminPrices', id: 'prices.title' },
    { page: 'adminPromotion', id: 'promotion.title' },
    { page: 'adminBillingSettings', id: 'sellers.title' },
  ],
  payments: [
    { page: 'adminPayments', id: 'ledger.invoices' },
    { page: 'adminReceived', id: 'ledger.payments' },
    { page: 'adminCardAttempts', id: 'attempts.title' },
  ],
  reports: [
    { page: 'adminReports', id: 'revenue.title' },
    { page: 'adminFleet', id: 'fleet.title' },
    { page: 'adminSmsUse', id: 'sms.title' },
  ],
} as const;

interface TabbedPageProps extends ComponentProps<typeof Page> {
  area: keyof typeof AREAS;
}

/** One of the pages of a menu entry, under links to them all. */
export function TabbedPage({ area, ...page }: TabbedPageProps): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <>
      <PageLinks
        label={intl.formatMessage({ id: `area.${area}` })}
        links={AREAS[area].map((tab) => ({
          to: pathTo(tab.page),
          label: intl.formatMessage({ id: tab.id }),
        }))}
      />
      <Page {...page} />
    </>
  );
}
