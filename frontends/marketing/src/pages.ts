import type { PageId } from '@valvur/sdk';
import type { ComponentType } from 'react';
import { HOME_SUMMARY, HomePage } from './home/HomePage.tsx';
import type { PageSummary } from './layout/SiteLayout.tsx';

/** Read by the remote and by the renderer, so that both draw the same. */
export const PAGES: Partial<Record<PageId, { Page: ComponentType; summary: PageSummary }>> = {
  home: { Page: HomePage, summary: HOME_SUMMARY },
};
