import { CircleCheck, CircleDashed, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { Progress } from './progress.ts';
import styles from './Setup.module.css';

const MILESTONES = ['hasConnected', 'hasSentMessage', 'hasSentReadings'] as const;

export function Milestones({ progress }: { progress: Progress }): ReactNode {
  const next = MILESTONES.find((milestone) => !progress[milestone]);
  return (
    <ol className={styles.milestones} aria-live="polite">
      {MILESTONES.map((milestone) =>
        progress[milestone] ? (
          <li key={milestone} data-state="reached">
            <CircleCheck />
            <FormattedMessage id={`watch.reached.${milestone}`} />
          </li>
        ) : (
          <li key={milestone} data-state={milestone === next ? 'next' : 'later'}>
            {milestone === next ? <LoaderCircle /> : <CircleDashed />}
            <FormattedMessage id={`watch.awaited.${milestone}`} />
          </li>
        ),
      )}
    </ol>
  );
}
