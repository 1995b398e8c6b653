import type { Promotion } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { ArrowRight, BadgePercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Link } from 'react-router';
import { useAnswer } from '../content/AnswersContext.ts';
import { PRICES_QUERY } from '../content/queries.ts';
import { Invitation } from '../demo/Invitation.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import shared from '../layout/shared.module.css';
import { describedBy, type SitePage } from '../page/site-page.ts';
import { Calculator } from './Calculator.tsx';
import styles from './pricing.module.css';
import { promotionValues } from './promotion.ts';
import { QuoteSteps } from './QuoteSteps.tsx';
import { UnitPrices } from './UnitPrices.tsx';

const MODELS = ['rental', 'purchase'] as const;
const ASPECTS = ['payment', 'maintenance', 'term', 'suits'] as const;

export const pricingPage: SitePage = {
  queries: () => [PRICES_QUERY],
  describe: describedBy('link.pricing', 'pricing.lead'),
  Body: Pricing,
};

function Pricing(): ReactNode {
  const list = useAnswer(PRICES_QUERY).value;
  return (
    <>
      <PageIntro eyebrow="link.pricing" title="pricing.title" lead="pricing.lead" />
      <Section id="calculator" title="calculator.title" lead="calculator.lead">
        <Calculator />
        {list?.promotion && <PromotionLink promotion={list.promotion} />}
      </Section>
      <Section>
        <div className={shared.panels}>
          {MODELS.map((model) => (
            <Model key={model} model={model} minimumMonths={list?.minimumTermMonths} />
          ))}
        </div>
      </Section>
      {list && <UnitPrices list={list} />}
      <QuoteSteps />
      <Invitation />
    </>
  );
}

function PromotionLink({ promotion }: { promotion: Promotion }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Link to={pathTo('offer')} className={styles.promotion}>
      <BadgePercent />
      <FormattedMessage id="pricing.promotion" values={promotionValues(intl, promotion)} />
      <ArrowRight />
    </Link>
  );
}

interface ModelProps {
  model: (typeof MODELS)[number];
  /** Unknown while there are no prices. */
  minimumMonths: number | undefined;
}

function Model({ model, minimumMonths }: ModelProps): ReactNode {
  return (
    <div className={`${shared.panel} ${styles.model}`}>
      <h2>
        <FormattedMessage id={`model.${model}.name`} />
      </h2>
      <p className={styles.headline}>
        <FormattedMessage id={`model.${model}.headline`} />
      </p>
      <dl>
        {ASPECTS.map((aspect) => (
          <div key={aspect}>
            <dt>
              <FormattedMessage id={`aspect.${aspect}`} />
            </dt>
            <dd>
              {model === 'rental' && aspect === 'term' && minimumMonths !== undefined ? (
                <FormattedMessage id="pricing.minimumTerm" values={{ months: minimumMonths }} />
              ) : (
                <FormattedMessage id={`model.${model}.${aspect}`} />
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
