import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import shared from '../layout/shared.module.css';
import { DemoButton } from './DemoButton.tsx';
import styles from './Invitation.module.css';

/** Closes a page by offering a demo. */
export function Invitation(): ReactNode {
  return (
    <section className={styles.invitation}>
      <div className={`${shared.column} ${styles.row}`}>
        <div>
          <h2 className={shared.heading}>
            <FormattedMessage id="invitation.title" />
          </h2>
          <p className={shared.lead}>
            <FormattedMessage id="invitation.text" />
          </p>
        </div>
        <DemoButton />
      </div>
    </section>
  );
}
