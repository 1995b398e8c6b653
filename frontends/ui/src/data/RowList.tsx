import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './RowList.module.css';

/** A few `Row`s, for a place too narrow for a table. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface RowProps {
  /** Makes the whole row a link. */
  to?: string;
  icon?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** At the row's end, with `valueDetail` under it. */
  value?: ReactNode;
  valueDetail?: ReactNode;
}

export function Row({ to, icon, title, detail, value, valueDetail }: RowProps): ReactNode {
  const content = (
    <>
      {icon}
      <div className={styles.what}>
        <div className={styles.main}>{title}</div>
        <div className={styles.detail}>{detail}</div>
      </div>
      <div className={styles.end}>
        <div className={styles.main}>{value}</div>
        <div className={styles.detail}>{valueDetail}</div>
      </div>
    </>
  );
  return (
    <li>
      {to ? (
        <Link to={to} className={styles.row}>
          {content}
        </Link>
      ) : (
        <div className={styles.row}>{content}</div>
      )}
    </li>
  );
}
