import { useLanguage } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import enDark from '../pictures/dashboard-en-dark.webp';
import enLight from '../pictures/dashboard-en-light.webp';
import trDark from '../pictures/dashboard-tr-dark.webp';
import trLight from '../pictures/dashboard-tr-light.webp';
import styles from './home.module.css';

const SCREENSHOTS = { en: { light: enLight, dark: enDark }, tr: { light: trLight, dark: trDark } };

/** A screenshot of the demo company's dashboard. */
export function ProductPicture(): ReactNode {
  const intl = useIntl();
  const { light, dark } = SCREENSHOTS[useLanguage()];
  return (
    <figure className={styles.product}>
      <picture>
        <source media="(prefers-color-scheme: dark)" srcSet={dark} />
        <img
          src={light}
          width={1380}
          height={950}
          fetchPriority="high"
          alt={intl.formatMessage({ id: 'hero.picture' })}
        />
      </picture>
      <figcaption>
        <FormattedMessage id="hero.caption" />
      </figcaption>
    </figure>
  );
}
