import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import shared from '../layout/shared.module.css';
import styles from './sections.module.css';

interface HomeSectionProps {
  /** Its anchor, and the start of its messages' ids. */
  id: 'features' | 'sensors' | 'places';
  children: ReactNode;
}

export function HomeSection({ id, children }: HomeSectionProps): ReactNode {
  return (
    <section id={id} className={styles.section}>
      <div className={shared.column}>
        <h2 className={styles.title}>
          <FormattedMessage id={`${id}.title`} />
        </h2>
        <p className={styles.lead}>
          <FormattedMessage id={`${id}.lead`} />
        </p>
        {children}
      </div>
    </section>
  );
}
