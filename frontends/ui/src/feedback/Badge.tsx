import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tone.ts';
import styles from './Badge.module.css';

/** A state as a shape and a word, so that colour never works alone. */
export function Badge(props: { tone?: Tone; icon: LucideIcon; children: ReactNode }): ReactNode {
  const { tone = 'neutral', icon: Icon, children } = props;
  return (
    <span className={styles.badge} data-tone={tone}>
      <Icon />
      {children}
    </span>
  );
}
