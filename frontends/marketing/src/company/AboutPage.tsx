import { BellOff, Eye, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Invitation } from '../demo/Invitation.tsx';
import { WatchedBuilding } from '../illustrations/WatchedBuilding.tsx';
import { Watchtower } from '../illustrations/Watchtower.tsx';
import { Cards } from '../layout/Cards.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import { Story } from '../layout/Story.tsx';
import { describedBy, type SitePage } from '../page/site-page.ts';

const PRINCIPLES = [
  ['quiet', BellOff],
  ['honest', Eye],
  ['open', Unplug],
] as const;

export const aboutPage: SitePage = { describe: describedBy('link.about', 'about.lead'), Body: About };

function About(): ReactNode {
  return (
    <>
      <PageIntro eyebrow="link.about" title="about.title" lead="about.lead" picture={<Watchtower />} />
      <Story
        title="why.title"
        text="why.text"
        points={['why.offices', 'why.languages', 'why.sizes']}
        picture={<WatchedBuilding />}
      />
      <Section title="principles.title">
        <Cards
          cards={PRINCIPLES.map(([item, icon]) => ({
            icon,
            name: `principle.${item}.name`,
            text: `principle.${item}.text`,
          }))}
        />
      </Section>
      <Invitation />
    </>
  );
}
