import type { Publication } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import { Byline } from './Byline.tsx';
import styles from './publications.module.css';

interface ReadingProps {
  publication: Publication;
  /** The list that it belongs to. */
  list?: 'articles' | 'presentations';
  children: ReactNode;
}

/** One publication under its heading, in a column of readable width. */
export function Reading({ publication, list, children }: ReadingProps): ReactNode {
  const pathTo = usePathTo();
  return (
    <article className={styles.reading}>
      <header>
        {list && (
          <Link to={pathTo(list)} className={styles.back}>
            <ArrowLeft />
            <FormattedMessage id={`link.${list}`} />
          </Link>
        )}
        <h1>{publication.title}</h1>
        {publication.summary && <p className={styles.summary}>{publication.summary}</p>}
        <Byline publication={publication} />
      </header>
      {children}
    </article>
  );
}
