import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Notice.module.css';
import type { Tone } from './tone.ts';

const ICONS: Record<Tone, LucideIcon> = { neutral: Info, warning: TriangleAlert, danger: CircleAlert };

/** A sentence or two in the flow of a page. Screen readers announce it. */
export function Notice(props: { tone?: Tone; icon?: LucideIcon; children: ReactNode }): ReactNode {
  const { tone = 'neutral', icon: Icon = ICONS[tone], children } = props;
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}
