import type { ReactNode } from 'react';
import { SensorCatalogue } from '../catalogue/SensorCatalogue.tsx';
import { DemoButton } from '../demo/DemoButton.tsx';
import { Invitation } from '../demo/Invitation.tsx';
import { Hardware } from '../illustrations/Hardware.tsx';
import { SignalPath } from '../illustrations/SignalPath.tsx';
import { Cards } from '../layout/Cards.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import { Section } from '../layout/Section.tsx';
import { Story } from '../layout/Story.tsx';
import { describedBy, type SitePage } from '../page/site-page.ts';

const STEPS = ['register', 'place', 'limit'] as const;

export const productsPage: SitePage = {
  describe: describedBy('link.products', 'products.lead'),
  Body: Products,
};

function Products(): ReactNode {
  return (
    <>
      <PageIntro eyebrow="link.products" title="products.title" lead="products.lead" picture={<Hardware />}>
        <DemoButton />
      </PageIntro>
      <Story
        title="gateway.title"
        text="gateway.text"
        points={['gateway.networks', 'gateway.firmware', 'gateway.relays']}
        picture={<SignalPath />}
      />
      <SensorCatalogue />
      <Section title="setup.title" lead="setup.lead">
        <Cards cards={STEPS.map((step) => ({ name: `setup.${step}.name`, text: `setup.${step}.text` }))} />
      </Section>
      <Invitation />
    </>
  );
}
