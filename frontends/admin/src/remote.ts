import type { RemoteModule } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import { MESSAGES } from './locale/messages.ts';
import { unavailablePage } from './unavailable/unavailable-page.tsx';

export const remote: RemoteModule = {
  Provider: UiProvider,
  messages: MESSAGES,
  pages: {
    adminCompanies: async () => unavailablePage('companies'),
    adminSubscriptions: async () => unavailablePage('subscriptions'),
    adminPayments: async () => unavailablePage('payments'),
    adminOffer: async () => unavailablePage('offer'),
    adminReports: async () => unavailablePage('reports'),
  },
};
