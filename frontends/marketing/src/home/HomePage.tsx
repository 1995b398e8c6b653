import type { ReactNode } from 'react';
import { type PageSummary, SiteLayout } from '../layout/SiteLayout.tsx';
import { Features } from './Features.tsx';
import { Hero } from './Hero.tsx';
import { Places } from './Places.tsx';
import { SensorCatalogue } from './SensorCatalogue.tsx';

export const HOME_SUMMARY: PageSummary = { title: 'home.title', description: 'hero.lead' };

export function HomePage(): ReactNode {
  return (
    <SiteLayout title={HOME_SUMMARY.title}>
      <Hero />
      <Features />
      <SensorCatalogue />
      <Places />
    </SiteLayout>
  );
}
