import { usePathTo } from '@valvur/sdk';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import shared from '../layout/shared.module.css';
import styles from './Hero.module.css';
import { SampleExcursion } from './SampleExcursion.tsx';

export function Hero(): ReactNode {
  const pathTo = usePathTo();
  return (
    <section className={styles.hero}>
      <div className={`${shared.column} ${styles.halves}`}>
        <div>
          <p className={styles.eyebrow}>
            <FormattedMessage id="hero.eyebrow" />
          </p>
          <h1 className={styles.title}>
            <FormattedMessage id="hero.title" />
          </h1>
          <p className={styles.lead}>
            <FormattedMessage id="hero.lead" />
          </p>
          <div className={styles.actions}>
            <Link to={pathTo('dashboard')} className={shared.action} data-primary>
              <FormattedMessage id="hero.panel" />
              <ArrowRight />
            </Link>
            <a href="#features" className={shared.action}>
              <FormattedMessage id="hero.explore" />
            </a>
          </div>
        </div>
        <SampleExcursion />
      </div>
    </section>
  );
}
