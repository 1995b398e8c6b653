import { RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Features } from '../home/Features.tsx';
import { Hero } from '../home/Hero.tsx';
import { SensorCatalogue } from '../home/SensorCatalogue.tsx';
import shared from '../layout/shared.module.css';
import { SiteLayout } from '../layout/SiteLayout.tsx';
import styles from './ErrorScreen.module.css';

/** What the shell shows after a fatal error. It says so, or it would pass for the page that was wanted. */
export function ErrorScreen(): ReactNode {
  return (
    <SiteLayout title="error.title">
      <div role="alert" className={styles.alert}>
        <div className={`${shared.column} ${styles.row}`}>
          <TriangleAlert />
          <p>
            <FormattedMessage id="error.text" />
          </p>
          <button type="button" className={shared.action} onClick={() => location.reload()}>
            <RotateCw />
            <FormattedMessage id="error.reload" />
          </button>
        </div>
      </div>
      <Hero />
      <Features />
      <SensorCatalogue />
    </SiteLayout>
  );
}
