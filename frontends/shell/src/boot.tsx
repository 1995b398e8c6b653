import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { Toasts } from './layouts/Toasts.tsx';
import { readyToHydrate } from './routing/hydration.ts';
import { createRoutes } from './routing/routes.tsx';
import { reloadOnNewBuild } from './updates/new-build.ts';

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root element.');

const servedHtml = container.innerHTML;
const router = createBrowserRouter(createRoutes(servedHtml));
const application = (
  <StrictMode>
    <RouterProvider router={router} />
    <Toasts router={router} />
  </StrictMode>
);

if (servedHtml === '') {
  createRoot(container).render(application);
} else {
  readyToHydrate(router).then(
    // As a transition, it is done in slices, and the page answers a tap meanwhile.
    () => startTransition(() => void hydrateRoot(container, application)),
    // Its text and links work as they are, which is more than an error page could offer.
    (error: unknown) => console.error('The page stays as it was served', error),
  );
}
reloadOnNewBuild(router);
