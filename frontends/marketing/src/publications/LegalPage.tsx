import type { LegalSlug } from '@valvur/contracts';
import { Loaded } from '../content/Loaded.tsx';
import { answerTo, publicationQuery } from '../content/queries.ts';
import type { SitePage } from '../page/site-page.ts';
import { Prose } from './Prose.tsx';
import { Reading } from './Reading.tsx';

export function legalPage(slug: LegalSlug): SitePage {
  return {
    queries: ({ language }) => [publicationQuery('legal', slug, language)],
    describe: (intl, { language }, answers) => {
      const { value } = answerTo(publicationQuery('legal', slug, language), answers);
      const title = value?.title ?? intl.formatMessage({ id: `link.${slug}` });
      return { title, description: value?.summary || title };
    },
    Body: ({ language }) => (
      <Loaded query={publicationQuery('legal', slug, language)} isWholePage>
        {(text) => (
          <Reading publication={text}>
            <Prose html={text.html} />
          </Reading>
        )}
      </Loaded>
    ),
  };
}
