import type { RemoteModule } from '@valvur/sdk';
import { IntlProvider } from 'react-intl';
import { ErrorScreen } from './error-screen/ErrorScreen.tsx';
import { MESSAGES } from './locale/messages.ts';
import { PAGES } from './pages.ts';

// Not lazy: a public page should need one script and one stylesheet from here, which the renderer can name.
export const remote: RemoteModule = {
  Provider: IntlProvider as RemoteModule['Provider'],
  messages: MESSAGES,
  pages: Object.fromEntries(Object.entries(PAGES).map(([id, { Page }]) => [id, () => Promise.resolve(Page)])),
  errorScreen: () => Promise.resolve(ErrorScreen),
};
