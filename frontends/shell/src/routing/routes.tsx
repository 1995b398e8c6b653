import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS, PAGE_IDS, type PageId, patternOf, rootOf } from '@valvur/sdk';
import type { ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import { ErrorScreen } from '../errors/ErrorScreen.tsx';
import { Splash } from '../layouts/Splash.tsx';
import { LanguageRoot } from '../locale/LanguageRoot.tsx';
import { loadPage } from '../pages/load-page.tsx';
import { onDemand } from './on-demand.tsx';
import { type Layout, PAGE_TABLE } from './page-table.ts';

/** The fifth, `frontend`, is marketing's own: its pages arrive with it. */
const LAYOUTS: Record<Exclude<Layout, 'frontend'>, () => Promise<ReactNode>> = {
  auth: () => import('../layouts/AuthLayout.tsx').then(({ AuthLayout }) => <AuthLayout />),
  default: () => import('../layouts/DefaultLayout.tsx').then(({ DefaultLayout }) => <DefaultLayout />),
  backend: () => import('../layouts/BackendLayout.tsx').then(({ BackendLayout }) => <BackendLayout />),
  admin: () => import('../layouts/AdminLayout.tsx').then(({ AdminLayout }) => <AdminLayout />),
};

export function createRoutes(servedHtml: string): RouteObject[] {
  return LANGUAGE_IDS.map((language) => ({
    path: rootOf(language),
    element: <LanguageRoot />,
    hydrateFallbackElement: <Splash />,
    children: [
      {
        errorElement: <ErrorScreen servedHtml={servedHtml} />,
        children: [...pagesIn('frontend').map((page) => publicRoute(page, language)), appRoute(language)],
      },
    ],
  }));
}

function publicRoute(page: PageId, language: Language): RouteObject {
  const route = onDemand(() => loadPage(page, language));
  // At the root's own path, only an index route wins over the root.
  if (page === 'home') return { ...route, index: true, children: undefined };
  return { ...route, path: patternOf(language, page), caseSensitive: true };
}

function appRoute(language: Language): RouteObject {
  const layoutRoutes = Object.entries(LAYOUTS).map(([layout, loadLayout]) => ({
    ...onDemand(loadLayout),
    children: pagesIn(layout).map((page) => slotRoute(page, language)),
  }));
  return {
    ...onDemand(() => import('../layouts/AppRoot.tsx').then(({ AppRoot }) => <AppRoot />)),
    children: [...layoutRoutes, { path: '*', element: null }],
  };
}

/** The page is fetched from inside its layout, so the menu works while a remote is slow or down. */
function slotRoute(page: PageId, language: Language): RouteObject {
  return {
    path: patternOf(language, page),
    ...onDemand(async () => {
      const { PageSlot } = await import('../pages/PageSlot.tsx');
      return <PageSlot key={`${language} ${page}`} page={page} language={language} />;
    }),
  };
}

function pagesIn(layout: string): PageId[] {
  return PAGE_IDS.filter((page) => PAGE_TABLE[page].layout === layout);
}
