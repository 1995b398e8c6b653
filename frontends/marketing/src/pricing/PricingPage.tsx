import { usePathTo } from '@valvur/sdk';
import { ArrowRight, BadgePercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import { DemoButton } from '../demo/DemoButton.tsx';
import { Invitation } from '../demo/Invitation.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import shared from '../layout/shared.module.css';
import { describedBy, type SitePage } from '../page/site-page.ts';
import styles from './pricing.module.css';
import { QuoteSteps } from './QuoteSteps.tsx';
import { TERMS } from './terms.ts';

const MODELS = ['rental', 'purchase'] as const;
const ASPECTS = ['payment', 'maintenance', 'term', 'suits'] as const;

export const pricingPage: SitePage = { describe: describedBy('link.pricing', 'pricing.lead'), Body: Pricing };

function Pricing(): ReactNode {
  const pathTo = usePathTo();
  return (
    <>
      <PageIntro eyebrow="link.pricing" title="pricing.title" lead="pricing.lead" />
      <Section>
        <div className={shared.panels}>
          {MODELS.map((model) => (
            <Model key={model} model={model} />
          ))}
        </div>
        <Link to={pathTo('offer')} className={styles.promotion}>
          <BadgePercent />
          <FormattedMessage id="pricing.promotion" values={TERMS} />
          <ArrowRight />
        </Link>
      </Section>
      <QuoteSteps />
      <Invitation />
    </>
  );
}

function Model({ model }: { model: (typeof MODELS)[number] }): ReactNode {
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
              <FormattedMessage id={`model.${model}.${aspect}`} values={TERMS} />
            </dd>
          </div>
        ))}
      </dl>
      <DemoButton label="pricing.quote" />
    </div>
  );
}
