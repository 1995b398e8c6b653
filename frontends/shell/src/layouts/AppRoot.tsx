import { QueryClientProvider } from '@tanstack/react-query';
import { createPlatform, findPage, LANGUAGES, PlatformContext, useLanguage } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { NotFoundPage } from '../errors/NotFoundPage.tsx';
import { MESSAGES } from '../locale/messages.ts';
import { FollowAccountZone } from '../time-zone/FollowAccountZone.tsx';
import { InUserZone } from '../time-zone/InUserZone.tsx';

const platform = createPlatform(location.origin);

/** The clients and the design system, for every layout but the public one, which does without their weight. */
export function AppRoot(): ReactNode {
  const language = useLanguage();
  // The router matches any parameter; the route table knows which are valid.
  const exists = findPage(useLocation().pathname) !== undefined;

  return (
    <PlatformContext value={platform}>
      <QueryClientProvider client={platform.queries}>
        <FollowAccountZone />
        <UiProvider locale={LANGUAGES[language].locale} messages={MESSAGES[language]}>
          <InUserZone>{exists ? <Outlet /> : <NotFoundPage />}</InUserZone>
        </UiProvider>
      </QueryClientProvider>
    </PlatformContext>
  );
}
