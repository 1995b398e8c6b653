import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { FeatureGrid } from '../catalogue/FeatureGrid.tsx';
import { SensorCatalogue } from '../catalogue/SensorCatalogue.tsx';
import { ReloadLink } from '../content/Loaded.tsx';
import { Hero } from '../home/Hero.tsx';
import { WatchedBuilding } from '../illustrations/WatchedBuilding.tsx';
import shared from '../layout/shared.module.css';
import { describedBy, type SitePage } from '../page/site-page.ts';
import styles from './ErrorScreen.module.css';

export const errorScreen: SitePage = {
  describe: describedBy('error.title', 'error.text'),
  Body: ErrorScreen,
};

/**
 * What the shell shows after a fatal error. It says so, or it would pass for the page that was wanted.
 * Edge's copy of it must do without this remote's files, so its picture is a drawing.
 */
function ErrorScreen(): ReactNode {
  return (
    <>
      <div role="alert" className={styles.alert}>
        <div className={`${shared.column} ${styles.row}`}>
          <TriangleAlert />
          <p>
            <FormattedMessage id="error.text" />
          </p>
          <ReloadLink />
        </div>
      </div>
      <Hero picture={<WatchedBuilding />} />
      <FeatureGrid />
      <SensorCatalogue />
    </>
  );
}
