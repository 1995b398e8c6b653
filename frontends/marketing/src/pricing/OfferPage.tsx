import type { PublicPrices } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage, type IntlShape, useIntl } from 'react-intl';
import { Link } from 'react-router';
import { useAnswer } from '../content/AnswersContext.ts';
import { type Answer, answerTo, PRICES_QUERY } from '../content/queries.ts';
import { DemoButton } from '../demo/DemoButton.tsx';
import { PriceTag } from '../illustrations/PriceTag.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import shared from '../layout/shared.module.css';
import type { MessageId } from '../locale/messages.ts';
import type { SitePage } from '../page/site-page.ts';
import styles from './pricing.module.css';
import { promotionValues } from './promotion.ts';
import { QuoteSteps } from './QuoteSteps.tsx';

interface Wording {
  eyebrow: MessageId;
  title: MessageId;
  lead: MessageId;
  values?: Record<string, number | string>;
}

export const offerPage: SitePage = {
  queries: () => [PRICES_QUERY],
  describe: (intl, _place, answers) => {
    const { title, lead, values } = wordingOf(intl, answerTo(PRICES_QUERY, answers));
    return {
      title: intl.formatMessage({ id: title }, values),
      description: intl.formatMessage({ id: lead }, values),
    };
  },
  Body: Offer,
};

/** Without an answer from billing, the page claims neither that there is a promotion nor that there is none. */
function wordingOf(intl: IntlShape, { value: list }: Answer<PublicPrices>): Wording {
  if (!list) return { eyebrow: 'link.pricing', title: 'link.offer', lead: 'offer.unknown' };
  if (!list.promotion) return { eyebrow: 'link.offer', title: 'offer.none.title', lead: 'offer.none.lead' };
  return {
    eyebrow: 'offer.eyebrow',
    title: 'offer.title',
    lead: 'offer.lead',
    values: promotionValues(intl, list.promotion),
  };
}

function Offer(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const answer = useAnswer(PRICES_QUERY);
  return (
    <>
      {answer.state === 'loading' ? (
        <output className={styles.awaited} aria-label={intl.formatMessage({ id: 'content.loading' })} />
      ) : (
        <PageIntro {...wordingOf(intl, answer)} picture={<PriceTag />}>
          {answer.value ? (
            <Link to={pathTo('pricing')} className={shared.action} data-primary>
              <FormattedMessage id="offer.compare" />
            </Link>
          ) : (
            <DemoButton label="pricing.quote" />
          )}
        </PageIntro>
      )}
      <QuoteSteps />
    </>
  );
}
