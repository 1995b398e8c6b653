import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import { DemoButton } from '../demo/DemoButton.tsx';
import { PriceTag } from '../illustrations/PriceTag.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import shared from '../layout/shared.module.css';
import type { SitePage } from '../page/site-page.ts';
import { QuoteSteps } from './QuoteSteps.tsx';
import { TERMS } from './terms.ts';

export const offerPage: SitePage = {
  describe: (intl) => ({
    title: intl.formatMessage({ id: 'offer.title' }, TERMS),
    description: intl.formatMessage({ id: 'offer.lead' }),
  }),
  Body: Offer,
};

function Offer(): ReactNode {
  const pathTo = usePathTo();
  return (
    <>
      <PageIntro
        eyebrow="offer.eyebrow"
        title="offer.title"
        values={TERMS}
        lead="offer.lead"
        picture={<PriceTag />}
      >
        <DemoButton label="pricing.quote" />
        <Link to={pathTo('pricing')} className={shared.action}>
          <FormattedMessage id="offer.compare" />
        </Link>
      </PageIntro>
      <QuoteSteps />
    </>
  );
}
