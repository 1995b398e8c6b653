import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { NavLink } from 'react-router';
import type { SitePageId } from '../pages.ts';

export type LinkedPage = Exclude<SitePageId, 'article' | 'presentation'>;

export const MAIN_PAGES: LinkedPage[] = ['home', 'features', 'products', 'pricing', 'contact'];

export function SiteLinks({ pages, className }: { pages: LinkedPage[]; className?: string }): ReactNode {
  const pathTo = usePathTo();
  return (
    <ul className={className}>
      {pages.map((page) => (
        <li key={page}>
          <NavLink to={pathTo(page)} end>
            <FormattedMessage id={`link.${page}`} />
          </NavLink>
        </li>
      ))}
    </ul>
  );
}
