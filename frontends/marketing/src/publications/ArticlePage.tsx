import type { ReactNode } from 'react';
import { Loaded } from '../content/Loaded.tsx';
import { publicationQuery } from '../content/queries.ts';
import { Invitation } from '../demo/Invitation.tsx';
import type { Place, SitePage } from '../page/site-page.ts';
import { Prose } from './Prose.tsx';
import styles from './publications.module.css';
import { Reading } from './Reading.tsx';
import { aboutPublication } from './summary.ts';

export const articlePage: SitePage = { ...aboutPublication('article'), Body: Article };

function Article({ slug, language }: Place): ReactNode {
  return (
    <>
      <Loaded query={publicationQuery('article', slug, language)} isWholePage>
        {(article) => (
          <Reading publication={article} list="articles">
            {article.cover && (
              <img
                src={article.cover.url}
                alt={article.cover.alt}
                className={styles.cover}
                fetchPriority="high"
              />
            )}
            <Prose html={article.html} />
          </Reading>
        )}
      </Loaded>
      <Invitation />
    </>
  );
}
