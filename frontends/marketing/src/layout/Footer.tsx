import type { Office } from '@valvur/contracts';
import { Logo } from '@valvur/ui/logo';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Analytics } from '../analytics/Analytics.tsx';
import { useAnswer } from '../content/AnswersContext.ts';
import { SITE_QUERY } from '../content/queries.ts';
import styles from './Footer.module.css';
import { OfficeDetails } from './OfficeDetails.tsx';
import { PaymentBadges } from './PaymentBadges.tsx';
import shared from './shared.module.css';
import { MAIN_PAGES, SiteLinks } from './SiteLinks.tsx';

export function Footer(): ReactNode {
  const offices = useAnswer(SITE_QUERY).value?.offices ?? {};
  return (
    <footer className={styles.footer}>
      <div className={`${shared.column} ${styles.columns}`}>
        <div className={styles.about}>
          <Logo />
          <p>
            <FormattedMessage id="footer.about" />
          </p>
          <PaymentBadges />
        </div>
        <div>
          <h2>
            <FormattedMessage id="footer.links" />
          </h2>
          <SiteLinks pages={MAIN_PAGES} />
        </div>
        <div>
          <h2>
            <FormattedMessage id="footer.more" />
          </h2>
          <SiteLinks pages={['about', 'articles', 'presentations', 'faq', 'offer']} />
        </div>
        {Object.entries<Office>(offices).map(([country, office]) => (
          <OfficeDetails key={country} office={office} className={styles.office} />
        ))}
        <div className={styles.smallPrint}>
          <p>
            <FormattedMessage id="footer.copyright" />
          </p>
          <SiteLinks pages={['privacy', 'delivery', 'contract']} />
          <Analytics />
        </div>
      </div>
    </footer>
  );
}
