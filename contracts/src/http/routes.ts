import { alarmRoutes } from '../alerts/alarms.ts';
import { insightRoutes } from '../alerts/insight.ts';
import { maintenanceRoutes } from '../alerts/maintenance.ts';
import { ruleRoutes } from '../alerts/rules.ts';
import { catalogueRoutes } from '../billing/catalogue.ts';
import { invoiceRoutes } from '../billing/invoices.ts';
import { offerRoutes } from '../billing/offers.ts';
import { paymentRoutes } from '../billing/payments.ts';
import { revenueRoutes } from '../billing/revenue.ts';
import { subscriptionRoutes } from '../billing/subscriptions.ts';
import { overviewRoutes } from '../platform/overview.ts';
import { demoRequestRoutes } from '../content/demo-requests.ts';
import { documentRoutes } from '../content/documents.ts';
import { publicationRoutes } from '../content/publications.ts';
import { publicSiteRoutes } from '../content/site.ts';
import { storageRoutes } from '../content/storage-routes.ts';
import { ticketRoutes } from '../content/tickets.ts';
import { screenRoutes } from '../content/screens.ts';
import { reportRoutes } from '../reports/runs.ts';
import { fleetRoutes } from '../devices/fleet.ts';
import { commandRoutes } from '../devices/gateway-commands.ts';
import { importRoutes } from '../devices/imports.ts';
import { weatherRoutes } from '../devices/weather.ts';
import { gatewayRoutes } from '../devices/gateways.ts';
import { sensorRoutes } from '../devices/sensors.ts';
import { accountRoutes } from '../identity/account.ts';
import { apiKeyRoutes } from '../identity/api-keys.ts';
import { auditRoutes } from '../identity/audit.ts';
import { authAdminRoutes } from '../identity/auth-admin.ts';
import { memberRoutes } from '../identity/members.ts';
import { siteRoutes } from '../identity/sites.ts';
import { ssoRoutes } from '../identity/sso.ts';
import { authRoutes } from '../identity/auth.ts';
import { companyRoutes } from '../identity/companies.ts';
import { type ServiceName, SERVICES } from '../messaging/services.ts';
import { alarmLinkRoutes } from '../notifications/alarm-links.ts';
import { channelRoutes } from '../notifications/channels.ts';
import { contactRoutes } from '../notifications/contacts.ts';
import { inboxRoutes } from '../notifications/inbox.ts';
import { pushRoutes } from '../notifications/push.ts';
import { scenarioRoutes } from '../notifications/scenarios.ts';
import { webhookRoutes } from '../notifications/webhooks.ts';
import { deliveryRoutes } from '../notifications/deliveries.ts';
import { gatewayMessageRoutes } from '../telemetry/gateway-messages.ts';
import { telemetryLogRoutes } from '../telemetry/telemetry-log.ts';
import { retentionRoutes } from '../telemetry/retention.ts';
import { readingRoutes } from '../telemetry/readings.ts';

/** The whole HTTP surface, by operation id. */
export const routes = {
  ...authRoutes,
  ...authAdminRoutes,
  ...accountRoutes,
  ...companyRoutes,
  ...siteRoutes,
  ...memberRoutes,
  ...apiKeyRoutes,
  ...ssoRoutes,
  ...auditRoutes,
  ...gatewayRoutes,
  ...sensorRoutes,
  ...fleetRoutes,
  ...commandRoutes,
  ...importRoutes,
  ...weatherRoutes,
  ...readingRoutes,
  ...gatewayMessageRoutes,
  ...telemetryLogRoutes,
  ...retentionRoutes,
  ...ruleRoutes,
  ...alarmRoutes,
  ...maintenanceRoutes,
  ...insightRoutes,
  ...alarmLinkRoutes,
  ...channelRoutes,
  ...contactRoutes,
  ...inboxRoutes,
  ...pushRoutes,
  ...scenarioRoutes,
  ...webhookRoutes,
  ...deliveryRoutes,
  ...demoRequestRoutes,
  ...documentRoutes,
  ...publicationRoutes,
  ...publicSiteRoutes,
  ...storageRoutes,
  ...ticketRoutes,
  ...screenRoutes,
  ...reportRoutes,
  ...catalogueRoutes,
  ...invoiceRoutes,
  ...offerRoutes,
  ...paymentRoutes,
  ...revenueRoutes,
  ...subscriptionRoutes,
  ...overviewRoutes,
};

/** `/api/v1/<resource>`, `/api/v1/admin/<resource>`, or a whole API like `/auth/v1`. */
const PATH_PREFIX = /^\/api\/v1(\/admin)?\/[^/]+|^\/[^/]+\/[^/]+/;

/** The paths that edge must forward to a service. */
export function pathPrefixesOf(service: ServiceName): string[] {
  const prefixes = Object.values(routes)
    .filter((route) => route.service === service)
    .map(({ path }) => PATH_PREFIX.exec(path)?.[0] ?? path);
  return [...new Set(prefixes)];
}

/** Edge's `ROUTES`: each path prefix, and the address of the service that answers it. */
export function routingTable(addressOf: (service: ServiceName) => string): Record<string, string> {
  return Object.fromEntries(
    SERVICES.flatMap((service) => pathPrefixesOf(service).map((prefix) => [prefix, addressOf(service)])),
  );
}
