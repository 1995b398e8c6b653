import type { RemoteModule } from '@valvur/sdk';
import { UiProvider } from '@valvur/ui';
import { MESSAGES } from './locale/messages.ts';

export const remote: RemoteModule = {
  Provider: UiProvider,
  messages: MESSAGES,
  pages: {
    dashboard: async () => (await import('./features/overview/OverviewPage.tsx')).OverviewPage,
    gateways: async () => (await import('./features/gateways/GatewayListPage.tsx')).GatewayListPage,
    gateway: async () => (await import('./features/gateway-detail/GatewayPage.tsx')).GatewayPage,
    addGateway: async () => (await import('./features/register-gateway/AddGatewayPage.tsx')).AddGatewayPage,
    importGateways: async () => (await import('./features/gateway-import/ImportPage.tsx')).ImportPage,
    install: async () => (await import('./features/install-guide/InstallPage.tsx')).InstallPage,
    command: async () => (await import('./features/commands/CommandPage.tsx')).CommandPage,
    sender: async () => (await import('./features/test-sender/SenderPage.tsx')).SenderPage,
    test: async () => (await import('./features/test-path/TestPathPage.tsx')).TestPathPage,
    sensors: async () => (await import('./features/sensor-list/SensorListPage.tsx')).SensorListPage,
    sensor: async () => (await import('./features/sensor-detail/SensorPage.tsx')).SensorPage,
    telemetry: async () => (await import('./features/telemetry/TelemetryPage.tsx')).TelemetryPage,
    rules: async () => (await import('./features/rules/RuleListPage.tsx')).RuleListPage,
    rule: async () => (await import('./features/rule-editor/RuleEditorPage.tsx')).RuleEditorPage,
    addRule: async () => (await import('./features/rule-editor/RuleEditorPage.tsx')).RuleEditorPage,
    maintenance: async () => (await import('./features/maintenance/MaintenancePage.tsx')).MaintenancePage,
    coverage: async () => (await import('./features/coverage/CoveragePage.tsx')).CoveragePage,
    alarms: async () => (await import('./features/alarms/AlarmListPage.tsx')).AlarmListPage,
    alarm: async () => (await import('./features/alarm-detail/AlarmPage.tsx')).AlarmPage,
    notifications: async () => (await import('./features/notifications/record/RecordPage.tsx')).RecordPage,
    scenarios: async () =>
      (await import('./features/notifications/scenarios/ScenarioListPage.tsx')).ScenarioListPage,
    scenario: async () => (await import('./features/notifications/scenarios/ScenarioPage.tsx')).ScenarioPage,
    addScenario: async () =>
      (await import('./features/notifications/scenarios/ScenarioPage.tsx')).ScenarioPage,
    contacts: async () =>
      (await import('./features/notifications/contacts/ContactListPage.tsx')).ContactListPage,
    webhooks: async () =>
      (await import('./features/notifications/webhooks/WebhookListPage.tsx')).WebhookListPage,
    channels: async () => (await import('./features/notifications/channels/ChannelsPage.tsx')).ChannelsPage,
    providers: async () =>
      (await import('./features/notifications/channels/ProvidersPage.tsx')).ProvidersPage,
    reports: async () => (await import('./features/reports/ReportListPage.tsx')).ReportListPage,
    report: async () => (await import('./features/report-view/ReportPage.tsx')).ReportPage,
    addReport: async () => (await import('./features/report-editor/ReportEditorPage.tsx')).ReportEditorPage,
    editReport: async () => (await import('./features/report-editor/ReportEditorPage.tsx')).ReportEditorPage,
    support: async () => (await import('./features/support/SupportPage.tsx')).SupportPage,
    addTicket: async () => (await import('./features/support/OpenTicketPage.tsx')).OpenTicketPage,
    ticket: async () => (await import('./features/support/CustomerTicketPage.tsx')).CustomerTicketPage,
    company: async () => (await import('./features/company/CompanyPage.tsx')).CompanyPage,
    sites: async () => (await import('./features/sites/SiteListPage.tsx')).SiteListPage,
    members: async () => (await import('./features/members/MemberListPage.tsx')).MemberListPage,
    apiKeys: async () => (await import('./features/api-keys/ApiKeyListPage.tsx')).ApiKeyListPage,
    singleSignOn: async () => (await import('./features/sso/SsoPage.tsx')).SsoPage,
    audit: async () => (await import('./features/audit/AuditPage.tsx')).AuditPage,
    billing: async () => (await import('./features/billing/BillingPage.tsx')).BillingPage,
    acceptOffer: async () => (await import('./features/accept-offer/AcceptOfferPage.tsx')).AcceptOfferPage,
    payment: async () => (await import('./features/payment/PaymentPage.tsx')).PaymentPage,
  },
};
