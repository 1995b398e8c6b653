import type { RemoteModule } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import { MESSAGES } from './locale/messages.ts';

export const remote: RemoteModule = {
  Provider: UiProvider,
  messages: MESSAGES,
  pages: {
    adminCompanies: async () => (await import('./features/companies/CompaniesPage.tsx')).CompaniesPage,
    adminCompany: async () => (await import('./features/companies/CompanyPage.tsx')).CompanyPage,
    adminUsers: async () => (await import('./features/users/UsersPage.tsx')).UsersPage,
    adminGateways: async () => (await import('./features/gateways/GatewaysPage.tsx')).GatewaysPage,
    adminOffer: async () => (await import('./features/requests/DemoRequestsPage.tsx')).DemoRequestsPage,
    adminQuotes: async () => (await import('./features/requests/QuoteRequestsPage.tsx')).QuoteRequestsPage,
    adminOffers: async () => (await import('./features/offers/OffersPage.tsx')).OffersPage,
    adminAddOffer: async () => (await import('./features/offers/OfferPage.tsx')).NewOfferPage,
    adminOneOffer: async () => (await import('./features/offers/OfferPage.tsx')).OfferPage,
    adminPrices: async () => (await import('./features/prices/PricesPage.tsx')).PricesPage,
    adminPromotion: async () => (await import('./features/billing-settings/PromotionPage.tsx')).PromotionPage,
    adminBillingSettings: async () =>
      (await import('./features/billing-settings/BillingSettingsPage.tsx')).BillingSettingsPage,
    adminSubscriptions: async () =>
      (await import('./features/subscriptions/SubscriptionsPage.tsx')).SubscriptionsPage,
    adminPayments: async () => (await import('./features/invoices/InvoicesPage.tsx')).InvoicesPage,
    adminReceived: async () => (await import('./features/payments/PaymentsPage.tsx')).PaymentsPage,
    adminCardAttempts: async () =>
      (await import('./features/payments/CardAttemptsPage.tsx')).CardAttemptsPage,
    adminReports: async () => (await import('./features/reports/RevenuePage.tsx')).RevenuePage,
    adminFleet: async () => (await import('./features/reports/FleetPage.tsx')).FleetPage,
    adminSmsUse: async () => (await import('./features/reports/SmsUsePage.tsx')).SmsUsePage,
    adminAudit: async () => (await import('./features/audit/AuditPage.tsx')).AuditPage,
    adminSupport: async () => (await import('./features/support/QueuePage.tsx')).QueuePage,
    adminTicket: async () => (await import('./features/support/QueuedTicketPage.tsx')).QueuedTicketPage,
    adminSite: async () => (await import('./features/site/SitePage.tsx')).SitePage,
    documents: async () => (await import('./features/documents/DocumentListPage.tsx')).DocumentListPage,
    document: async () => (await import('./features/document-editor/DocumentPage.tsx')).DocumentPage,
    addDocument: async () => (await import('./features/document-editor/DocumentPage.tsx')).NewDocumentPage,
  },
};
