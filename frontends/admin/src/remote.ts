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
    adminOffer: async () => (await import('./features/offer/DemoRequestsPage.tsx')).DemoRequestsPage,
    adminReports: async () => unavailablePage('reports'),
    adminSupport: async () => (await import('./features/support/QueuePage.tsx')).QueuePage,
    adminTicket: async () => (await import('./features/support/QueuedTicketPage.tsx')).QueuedTicketPage,
    adminSite: async () => (await import('./features/site/SitePage.tsx')).SitePage,
    documents: async () => (await import('./features/documents/DocumentListPage.tsx')).DocumentListPage,
    document: async () => (await import('./features/document-editor/DocumentPage.tsx')).DocumentPage,
    addDocument: async () => (await import('./features/document-editor/DocumentPage.tsx')).NewDocumentPage,
  },
};
