import type { ReactNode } from 'react';
import { FeatureGrid } from '../catalogue/FeatureGrid.tsx';
import { SensorCatalogue } from '../catalogue/SensorCatalogue.tsx';
import { useAttentionTimer } from '../demo/DemoHost.tsx';
import { Invitation } from '../demo/Invitation.tsx';
import { describedBy, type SitePage } from '../page/site-page.ts';
import { Hero } from './Hero.tsx';
import { Places } from './Places.tsx';
import { ProductPicture } from './ProductPicture.tsx';
import { Testimonial } from './Testimonial.tsx';

export const homePage: SitePage = { describe: describedBy('home.title', 'hero.lead'), Body: Home };

function Home(): ReactNode {
  useAttentionTimer();
  return (
    <>
      <Hero picture={<ProductPicture />} />
      <Testimonial />
      <FeatureGrid />
      <SensorCatalogue />
      <Places />
      <Invitation />
    </>
  );
}
