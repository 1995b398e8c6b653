import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './WallHeader.module.css';

interface WallHeaderProps {
  name: string;
  location: string;
  now: number;
  children: ReactNode;
}

export function WallHeader({ name, location, now, children }: WallHeaderProps): ReactNode {
  const intl = useIntl();
  return (
    <div className={styles.header}>
      <div className={styles.place}>
        <h1>{name}</h1>
        <p>{location}</p>
      </div>
      {children && <div className={styles.extra}>{children}</div>}
      <div className={styles.clock}>
        {/* The seconds show from across the room that the picture has not frozen. */}
        <time>{intl.formatTime(now, { timeStyle: 'medium' })}</time>
        <p>{intl.formatDate(now, { weekday: 'long', day: 'numeric', month: 'long' })}</p>
      </div>
    </div>
  );
}
