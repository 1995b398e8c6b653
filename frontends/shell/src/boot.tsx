import { QueryClientProvider } from '@tanstack/react-query';
import { createPlatform, PlatformContext } from '@valvur/sdk';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { createRoutes } from './routing/routes.tsx';

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root element.');

const platform = createPlatform(location.origin);
const router = createBrowserRouter(createRoutes());

createRoot(container).render(
  <StrictMode>
    <PlatformContext value={platform}>
      <QueryClientProvider client={platform.queries}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </PlatformContext>
  </StrictMode>,
);
