import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import styles from './PageIntro.module.css';
import shared from './shared.module.css';

interface PageIntroProps {
  eyebrow: MessageId;
  title: MessageId;
  /** The arguments of the title and the lead. */
  values?: Record<string, number | string>;
  lead: MessageId;
  /** Stands beside the text where there is room. */
  picture?: ReactNode;
  /** Buttons. */
  children?: ReactNode;
}

export function PageIntro({ eyebrow, title, values, lead, picture, children }: PageIntroProps): ReactNode {
  return (
    <section className={styles.intro}>
      <div className={`${shared.column} ${styles.halves}`}>
        <div>
          <p className={styles.eyebrow}>
            <FormattedMessage id={eyebrow} />
          </p>
          <h1 className={styles.title}>
            <FormattedMessage id={title} values={values} />
          </h1>
          <p className={shared.lead}>
            <FormattedMessage id={lead} values={values} />
          </p>
          {children && <div className={styles.actions}>{children}</div>}
        </div>
        {picture}
      </div>
    </section>
  );
}
