import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { AnswersContext } from '../content/AnswersContext.ts';
import type { Answers } from '../content/queries.ts';
import { DemoHost } from '../demo/DemoHost.tsx';
import type { ResolvedPage } from '../page/site-page.ts';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import styles from './SiteLayout.module.css';

/** The "frontend" layout. It lives here, not in the shell, because the renderer must draw it too. */
export function SiteLayout({ page, answers }: { page: ResolvedPage; answers: Answers }): ReactNode {
  return (
    <AnswersContext value={answers}>
      <DemoHost>
        <div className={styles.site}>
          <a href="#content" className={styles.skip}>
            <FormattedMessage id="site.skip" />
          </a>
          <Header paths={page.paths} />
          <main id="content">
            <page.Body {...page.place} />
          </main>
          <Footer />
        </div>
      </DemoHost>
    </AnswersContext>
  );
}
