import type { PublicationSummary } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Loaded } from '../content/Loaded.tsx';
import { listQuery } from '../content/queries.ts';
import { Invitation } from '../demo/Invitation.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import shared from '../layout/shared.module.css';
import { describedBy, type SitePage } from '../page/site-page.ts';

const LINKS = { article: 'link.articles', presentation: 'link.presentations', faq: 'link.faq' } as const;

type ListedKind = keyof typeof LINKS;

type DrawItems = (items: PublicationSummary[]) => ReactNode;

/** A page that lists all that is published of one kind. */
export function pageListing(kind: ListedKind, draw: DrawItems): SitePage {
  return {
    queries: ({ language }) => [listQuery(kind, language)],
    describe: describedBy(LINKS[kind], `list.${kind}.lead`),
    Body: () => <Listing kind={kind} draw={draw} />,
  };
}

function Listing({ kind, draw }: { kind: ListedKind; draw: DrawItems }): ReactNode {
  const language = useLanguage();
  const empty = (
    <p className={shared.message}>
      <FormattedMessage id="list.empty" />
    </p>
  );
  return (
    <>
      <PageIntro eyebrow={LINKS[kind]} title={`list.${kind}.title`} lead={`list.${kind}.lead`} />
      <Section>
        <Loaded query={listQuery(kind, language)}>
          {(items) => (items.length > 0 ? draw(items) : empty)}
        </Loaded>
      </Section>
      <Invitation />
    </>
  );
}
