import { usePathTo } from '@valvur/sdk';
import { TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import styles from './Cells.module.css';

export const NO_VALUE = '—';

/** A row's name, which opens it in a dialog. */
export function NameButton({ onPress, children }: { onPress: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className={styles.name} onClick={onPress}>
      {children}
    </button>
  );
}

export function ContactLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a className={styles.link} href={href}>
      {children}
    </a>
  );
}

export function Excerpt({ children }: { children: string }): ReactNode {
  return <span className={styles.excerpt}>{children}</span>;
}

export function CompanyLink({ id, name }: { id: string; name: string }): ReactNode {
  const pathTo = usePathTo();
  return <TextLink to={pathTo('adminCompany', { id })}>{name}</TextLink>;
}
