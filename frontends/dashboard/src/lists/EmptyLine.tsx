import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import styles from './EmptyLine.module.css';

/** The empty state of a list that is not what its page is about, and so should not take up the screen. */
export function EmptyLine({ id }: { id: MessageId }): ReactNode {
  return (
    <p className={styles.line}>
      <FormattedMessage id={id} />
    </p>
  );
}
