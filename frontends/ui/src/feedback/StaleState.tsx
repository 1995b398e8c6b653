import { ClockAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { TimeAgo } from '../time/TimeAgo.tsx';
import { Notice } from './Notice.tsx';
import styles from './StaleState.module.css';

interface StaleStateProps {
  /** When the content last arrived. */
  updatedAt?: number;
  onRetry: () => void;
}

/** Goes just before content that could not be refreshed, and dims it. The content stays mounted as it was. */
export function StaleState({ updatedAt, onRetry }: StaleStateProps): ReactNode {
  return (
    <div className={styles.stale}>
      <Notice tone="warning" icon={ClockAlert}>
        <FormattedMessage id="ui.stale" />{' '}
        {updatedAt ? (
          <FormattedMessage id="ui.stale.age" values={{ age: <TimeAgo at={updatedAt} /> }} />
        ) : null}{' '}
        <button type="button" className={styles.retry} onClick={onRetry}>
          <FormattedMessage id="ui.retry" />
        </button>
      </Notice>
    </div>
  );
}
