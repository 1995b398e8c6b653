import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import shared from '../layout/shared.module.css';

export function NotFound(): ReactNode {
  const pathTo = usePathTo();
  return (
    <div className={shared.message}>
      <h1>
        <FormattedMessage id="notFound.title" />
      </h1>
      <p>
        <FormattedMessage id="notFound.text" />
      </p>
      <Link to={pathTo('articles')} className={shared.action} data-primary>
        <FormattedMessage id="link.articles" />
      </Link>
    </div>
  );
}
