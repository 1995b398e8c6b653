import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import styles from './PageLinks.module.css';

interface PageLinksProps {
  label: string;
  links: readonly { to: string; label: string }[];
}

/** The pages of one menu entry, above the `Page` that is showing. */
export function PageLinks({ label, links }: PageLinksProps): ReactNode {
  return (
    <nav className={styles.pages} aria-label={label}>
      {links.map((link) => (
        <NavLink key={link.to} to={link.to} end className={styles.page}>
          {link.label}
        </NavLink>
      ))}
    </nav>
  );
}
