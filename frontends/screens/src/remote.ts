import type { RemoteModule } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import { MESSAGES } from './locale/messages.ts';

const unavailable: RemoteModule['pages']['screens'] = async () =>
  (await import('./unavailable/UnavailablePage.tsx')).UnavailablePage;

export const remote: RemoteModule = {
  Provider: UiProvider,
  messages: MESSAGES,
  pages: {
    screenExample: async () => (await import('./example/ExamplePage.tsx')).ExamplePage,
    screenTest: async () => (await import('./display-check/DisplayCheckPage.tsx')).DisplayCheckPage,
    screenByCode: unavailable,
    screens: unavailable,
    screen: unavailable,
  },
};
