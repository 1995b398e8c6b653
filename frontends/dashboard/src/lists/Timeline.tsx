import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Timeline.module.css';

/** `TimelineItem`s in the order in which they happen, joined by a line. It brings its own padding. */
export function Timeline({ children }: { children: ReactNode }): ReactNode {
  return <ol className={styles.timeline}>{children}</ol>;
}

export interface TimelineMark {
  icon: LucideIcon;
  tone?: 'danger' | 'warning' | 'muted';
}

interface TimelineItemProps extends TimelineMark {
  title: ReactNode;
  /** At the end of the title's line: a time or a state. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function TimelineItem({ icon: Icon, tone, title, aside, children }: TimelineItemProps): ReactNode {
  return (
    <li className={styles.item} data-tone={tone}>
      <span className={styles.mark}>
        <Icon />
      </span>
      <div className={styles.body}>
        <div className={styles.heading}>
          <div className={styles.title}>{title}</div>
          <div className={styles.aside}>{aside}</div>
        </div>
        <div className={styles.details}>{children}</div>
      </div>
    </li>
  );
}
