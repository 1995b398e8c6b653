import { KeyRound, ScrollText, Webhook } from 'lucide-react';
import type { ReactNode } from 'react';
import { FeatureGrid } from '../catalogue/FeatureGrid.tsx';
import { DemoButton } from '../demo/DemoButton.tsx';
import { Invitation } from '../demo/Invitation.tsx';
import { Escalation } from '../illustrations/Escalation.tsx';
import { SampleExcursion } from '../illustrations/SampleExcursion.tsx';
import { SignalPath } from '../illustrations/SignalPath.tsx';
import { WallAndReport } from '../illustrations/WallAndReport.tsx';
import { Cards } from '../layout/Cards.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import { Story } from '../layout/Story.tsx';
import { describedBy, type SitePage } from '../page/site-page.ts';

const STORIES = [
  ['rules', SampleExcursion],
  ['people', Escalation],
  ['record', WallAndReport],
] as const;

const POINTS = ['first', 'second', 'third'] as const;

const FOR_TEAMS = [
  ['access', KeyRound],
  ['audit', ScrollText],
  ['api', Webhook],
] as const;

export const featuresPage: SitePage = { describe: describedBy('link.features', 'tour.lead'), Body: Features };

function Features(): ReactNode {
  return (
    <>
      <PageIntro eyebrow="link.features" title="tour.title" lead="tour.lead" picture={<SignalPath />}>
        <DemoButton />
      </PageIntro>
      <FeatureGrid />
      {STORIES.map(([story, Picture]) => (
        <Story
          key={story}
          title={`story.${story}.title`}
          text={`story.${story}.text`}
          points={POINTS.map((point) => `story.${story}.${point}` as const)}
          picture={<Picture />}
        />
      ))}
      <Section title="teams.title" lead="teams.lead">
        <Cards
          cards={FOR_TEAMS.map(([item, icon]) => ({
            icon,
            name: `teams.${item}.name`,
            text: `teams.${item}.text`,
          }))}
        />
      </Section>
      <Invitation />
    </>
  );
}
