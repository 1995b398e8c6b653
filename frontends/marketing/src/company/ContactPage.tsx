import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import { useHasAnalytics } from '../analytics/configured-tag.ts';
import { Loaded } from '../content/Loaded.tsx';
import { SITE_QUERY } from '../content/queries.ts';
import { DemoButton } from '../demo/DemoButton.tsx';
import { OfficeDetails } from '../layout/OfficeDetails.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import shared from '../layout/shared.module.css';
import { describedBy, type SitePage } from '../page/site-page.ts';
import styles from './ContactPage.module.css';
import { Skyline } from './Skyline.tsx';

const COUNTRIES = ['EE', 'TR'] as const;

export const contactPage: SitePage = { describe: describedBy('link.contact', 'contact.lead'), Body: Contact };

function Contact(): ReactNode {
  const pathTo = usePathTo();
  const leavesDocument = useHasAnalytics();
  return (
    <>
      <PageIntro eyebrow="link.contact" title="contact.title" lead="contact.lead">
        <DemoButton />
        <Link to={pathTo('support')} reloadDocument={leavesDocument} className={shared.action}>
          <FormattedMessage id="contact.support" />
        </Link>
      </PageIntro>
      <Section>
        <Loaded query={SITE_QUERY}>
          {({ offices }) => (
            <div className={shared.panels}>
              {COUNTRIES.map((country) => (
                <div key={country} className={shared.panel}>
                  <Skyline country={country} />
                  <OfficeDetails office={offices[country]} className={styles.office} />
                </div>
              ))}
            </div>
          )}
        </Loaded>
      </Section>
    </>
  );
}
