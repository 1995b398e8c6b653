import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DocumentTitle } from './DocumentTitle.tsx';
import styles from './Page.module.css';

interface PageProps {
  title: string;
  description?: ReactNode;
  /** Stands beside the title. */
  status?: ReactNode;
  parent?: { to: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, description, status, parent, actions, children }: PageProps): ReactNode {
  return (
    <div className={styles.page}>
      <DocumentTitle title={title} />
      <header className={styles.header}>
        <div className={styles.heading}>
          {parent && (
            <Link to={parent.to} className={styles.parent}>
              <ChevronLeft />
              {parent.label}
            </Link>
          )}
          <div className={styles.titleRow}>
            <h1 className={styles.title}>{title}</h1>
            {status}
          </div>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions}
      </header>
      {children}
    </div>
  );
}
