import { Id, Language } from '@valvur/contracts';
import { type PageId, pathTo, patternOf, rootOf } from '@valvur/sdk';
import { data, Navigate, type RouteObject } from 'react-router';
import { NotFoundPage } from '../errors/NotFoundPage.tsx';
import { RouteError } from '../errors/RouteError.tsx';
import { LanguageRoot } from '../layouts/LanguageRoot.tsx';
import { PlainLayout } from '../layouts/PlainLayout.tsx';
import { Splash } from '../layouts/Splash.tsx';
import { loadRemotePage } from '../remotes/load-remote-page.tsx';
import { onDemand } from './on-demand.tsx';
import { RequireSession } from './RequireSession.tsx';

/** The pages of the panel, by the remote that draws each. */
const PANEL_PAGES: Record<string, PageId[]> = {
  dashboard: ['dashboard', 'gateways', 'gateway', 'rules', 'alarms'],
};

export function createRoutes(): RouteObject[] {
  return Language.options.map((language) => ({
    path: rootOf(language),
    element: <LanguageRoot />,
    hydrateFallbackElement: <Splash />,
    children: [
      {
        errorElement: (
          <PlainLayout>
            <RouteError />
          </PlainLayout>
        ),
        children: [...publicRoutes(language), panelRoutes(language)],
      },
    ],
  }));
}

function publicRoutes(language: Language): RouteObject[] {
  return [
    { index: true, element: <Navigate to={pathTo(language, 'dashboard')} replace /> },
    {
      path: patternOf(language, 'login'),
      ...onDemand(() => import('../login/LoginPage.tsx').then(({ LoginPage }) => <LoginPage />)),
    },
    {
      path: '*',
      element: (
        <PlainLayout>
          <NotFoundPage />
        </PlainLayout>
      ),
    },
  ];
}

function panelRoutes(language: Language): RouteObject {
  return {
    element: <RequireSession />,
    children: [
      {
        ...onDemand(() => import('../panel/PanelLayout.tsx').then(({ PanelLayout }) => <PanelLayout />)),
        children: Object.entries(PANEL_PAGES).flatMap(([remote, pages]) =>
          pages.map((page) => remoteRoute(remote, page, language)),
        ),
      },
    ],
  };
}

/** It has its own error boundary, so a remote that is down or crashes leaves the layout working. */
function remoteRoute(remote: string, page: PageId, language: Language): RouteObject {
  return {
    path: patternOf(language, page),
    errorElement: <RouteError />,
    ...onDemand(async (params) => {
      if (!Id.optional().safeParse(params['id']).success) throw data(null, { status: 404 });
      return loadRemotePage(remote, page, language);
    }),
  };
}
