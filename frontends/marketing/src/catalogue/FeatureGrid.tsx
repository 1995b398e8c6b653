import { Activity, BellRing, Cable, Cloud, LayoutGrid, Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { Cards } from '../layout/Cards.tsx';
import { Section } from '../layout/Section.tsx';

const FEATURES = [
  ['connections', Cable],
  ['sensors', Radar],
  ['alarms', BellRing],
  ['monitoring', Activity],
  ['tracking', LayoutGrid],
  ['cloud', Cloud],
] as const;

export function FeatureGrid(): ReactNode {
  return (
    <Section id="features" title="features.title" lead="features.lead">
      <Cards
        cards={FEATURES.map(([feature, icon]) => ({
          icon,
          name: `feature.${feature}.name`,
          text: `feature.${feature}.text`,
        }))}
      />
    </Section>
  );
}
