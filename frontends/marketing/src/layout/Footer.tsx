import { Logo } from '@valvur/ui/logo';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './Footer.module.css';
import shared from './shared.module.css';
import { SiteLinks } from './SiteLinks.tsx';

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <div className={`${shared.column} ${styles.columns}`}>
        <div className={styles.about}>
          <Logo />
          <p>
            <FormattedMessage id="footer.about" />
          </p>
        </div>
        <div>
          <h2>
            <FormattedMessage id="footer.links" />
          </h2>
          <SiteLinks />
        </div>
        <div>
          <h2>
            <FormattedMessage id="footer.offices" />
          </h2>
          <ul>
            <li>
              <FormattedMessage id="footer.estonia" />
            </li>
            <li>
              <FormattedMessage id="footer.turkey" />
            </li>
          </ul>
        </div>
        <p className={styles.copyright}>
          <FormattedMessage id="footer.copyright" />
        </p>
      </div>
    </footer>
  );
}
