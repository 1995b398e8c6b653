import type { RemoteModule } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import { MESSAGES } from './locale/messages.ts';

export const remote: RemoteModule = {
  Provider: UiProvider,
  messages: MESSAGES,
  pages: {
    screenExample: async () => (await import('./example/ExamplePage.tsx')).ExamplePage,
    screenTest: async () => (await import('./display-check/DisplayCheckPage.tsx')).DisplayCheckPage,
    screenByCode: async () => (await import('./display/DisplayPage.tsx')).DisplayPage,
    screens: async () => (await import('./list/ScreenListPage.tsx')).ScreenListPage,
    screen: async () => (await import('./editor/ScreenPage.tsx')).ScreenPage,
    addScreen: async () => (await import('./editor/AddScreenPage.tsx')).AddScreenPage,
  },
};
