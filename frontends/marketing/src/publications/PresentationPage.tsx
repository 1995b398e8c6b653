import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Loaded } from '../content/Loaded.tsx';
import { publicationQuery } from '../content/queries.ts';
import { Invitation } from '../demo/Invitation.tsx';
import type { Place, SitePage } from '../page/site-page.ts';
import { DownloadLink } from './DownloadLink.tsx';
import { Prose } from './Prose.tsx';
import { Reading } from './Reading.tsx';
import styles from './Slide.module.css';
import { aboutPublication } from './summary.ts';

export const presentationPage: SitePage = { ...aboutPublication('presentation'), Body: Presentation };

function Presentation({ slug, language }: Place): ReactNode {
  return (
    <>
      <Loaded query={publicationQuery('presentation', slug, language)} isWholePage>
        {(deck) => (
          <Reading publication={deck} list="presentations">
            <DownloadLink publication={deck} />
            {deck.slides.map((html, index) => (
              <Slide key={index} html={html} number={index + 1} count={deck.slides.length} />
            ))}
          </Reading>
        )}
      </Loaded>
      <Invitation />
    </>
  );
}

/** Slides stand one below the other, and plain anchors step through them. */
function Slide({ html, number, count }: { html: string; number: number; count: number }): ReactNode {
  const intl = useIntl();
  const label = intl.formatMessage({ id: 'slides.position' }, { number, count });
  return (
    <section id={`slide-${number}`} className={styles.slide} aria-label={label}>
      <Prose html={html} />
      <div className={styles.steps}>
        <span>{label}</span>
        {number > 1 && (
          <a href={`#slide-${number - 1}`} aria-label={intl.formatMessage({ id: 'slides.previous' })}>
            <ChevronUp />
          </a>
        )}
        {number < count && (
          <a href={`#slide-${number + 1}`} aria-label={intl.formatMessage({ id: 'slides.next' })}>
            <ChevronDown />
          </a>
        )}
      </div>
    </section>
  );
}
