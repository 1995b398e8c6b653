import type { ReactNode } from 'react';
import { Cards } from '../layout/Cards.tsx';
import { Section } from '../layout/Section.tsx';

const STEPS = ['tell', 'compare', 'start'] as const;

export function QuoteSteps(): ReactNode {
  return (
    <Section title="quote.title" lead="quote.lead">
      <Cards cards={STEPS.map((step) => ({ name: `quote.${step}.name`, text: `quote.${step}.text` }))} />
    </Section>
  );
}
