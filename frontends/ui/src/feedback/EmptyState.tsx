import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';
import type { Tone } from './tone.ts';

interface EmptyStateProps {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  /** Why there is nothing. */
  description: string;
  /** The first step to take. */
  action?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  tone = 'neutral',
  title,
  description,
  action,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state} role={tone === 'danger' ? 'alert' : undefined}>
      <span className={styles.icon} data-tone={tone}>
        <Icon />
      </span>
      <h2 className={styles.title}>{title}</h2>
      <p className={styles.description}>{description}</p>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
