import type { PublicationSummary } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { BookOpenText, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SitePage } from '../page/site-page.ts';
import { Byline } from './Byline.tsx';
import { DownloadLink } from './DownloadLink.tsx';
import styles from './ListPage.module.css';
import { pageListing } from './Listing.tsx';
import { type PagedKind, pathsOf } from './summary.ts';

const ICONS = { article: BookOpenText, presentation: Presentation };

export function listPage(kind: PagedKind): SitePage {
  return pageListing(kind, (items) => (
    <ul className={styles.list}>
      {items.map((item) => (
        <Teaser key={item.id} kind={kind} publication={item} />
      ))}
    </ul>
  ));
}

function Teaser({ kind, publication }: { kind: PagedKind; publication: PublicationSummary }): ReactNode {
  const path = pathsOf(kind, publication)[useLanguage()];
  const { cover, title, summary } = publication;
  const Icon = ICONS[kind];
  return (
    <li className={styles.teaser}>
      <div className={styles.cover}>
        {cover ? <img src={cover.url} alt={cover.alt} loading="lazy" /> : <Icon />}
      </div>
      <div className={styles.text}>
        <h2>
          <Link to={path}>{title}</Link>
        </h2>
        <p className={styles.summary}>{summary}</p>
        <Byline publication={publication} />
        <DownloadLink publication={publication} />
      </div>
    </li>
  );
}
