import { RowList } from '@valvur/ui';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import styles from './AttentionPanel.module.css';

export const ROWS_PER_PANEL = 3;

interface AttentionPanelProps {
  tone: 'danger' | 'warning';
  icon: LucideIcon;
  title: string;
  /** The whole list. */
  to: string;
  children: ReactNode;
}

export function AttentionPanel({ tone, icon: Icon, title, to, children }: AttentionPanelProps): ReactNode {
  const titleId = useId();
  return (
    <section className={styles.panel} data-tone={tone} aria-labelledby={titleId}>
      <div className={styles.header}>
        <Icon />
        <h2 id={titleId} aria-live={tone === 'danger' ? 'polite' : undefined}>
          {title}
        </h2>
        <Link to={to} className={styles.all} aria-describedby={titleId}>
          <FormattedMessage id="overview.seeAll" />
        </Link>
      </div>
      <RowList>{children}</RowList>
    </section>
  );
}
