import { type ReactNode, useEffect } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import styles from './SiteLayout.module.css';

/** What a tab and a search engine show of a page. */
export interface PageSummary {
  title: MessageId;
  description: MessageId;
}

/** The "frontend" layout. It lives here, not in the shell, because the renderer must draw it too. */
export function SiteLayout({ title, children }: { title: MessageId; children: ReactNode }): ReactNode {
  const text = useIntl().formatMessage({ id: title });
  // A `<title>` element would be rendered into the body, beside the one that edge put in the head.
  useEffect(() => {
    document.title = text;
  }, [text]);

  return (
    <div className={styles.site}>
      <a href="#content" className={styles.skip}>
        <FormattedMessage id="site.skip" />
      </a>
      <Header />
      <main id="content">{children}</main>
      <Footer />
    </div>
  );
}
