import { usePathTo } from '@valvur/sdk';
import { Page, PageLinks } from '@valvur/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useIntl } from 'react-intl';

const PAGES = [{ page: 'adminOffer', id: 'demos.title' }] as const;

/** A page of the Offers menu. Each row of `PAGES` is a tab. */
export function OfferPage(page: ComponentProps<typeof Page>): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <>
      <PageLinks
        label={intl.formatMessage({ id: 'offer.pages' })}
        links={PAGES.map((tab) => ({ to: pathTo(tab.page), label: intl.formatMessage({ id: tab.id }) }))}
      />
      <Page {...page} />
    </>
  );
}
