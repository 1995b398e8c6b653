import type { PageId } from '@valvur/sdk';

export type Layout = 'frontend' | 'auth' | 'default' | 'backend' | 'admin';

export type RemoteName = 'marketing' | 'dashboard' | 'screens' | 'admin';

/** Who draws each page of the route table, and in which layout. The layout decides the guard. */
export const PAGE_TABLE = {
  home: { layout: 'frontend', drawnBy: 'marketing' },
  login: { layout: 'auth', drawnBy: 'shell' },
  oneTimeCode: { layout: 'auth', drawnBy: 'shell' },
  companyLogin: { layout: 'auth', drawnBy: 'shell' },
  secondFactor: { layout: 'auth', drawnBy: 'shell' },
  signup: { layout: 'auth', drawnBy: 'shell' },
  forgotPassword: { layout: 'auth', drawnBy: 'shell' },
  resetPassword: { layout: 'auth', drawnBy: 'shell' },
  confirm: { layout: 'auth', drawnBy: 'shell' },
  invitation: { layout: 'auth', drawnBy: 'shell' },
  providerReturn: { layout: 'auth', drawnBy: 'shell' },
  sso: { layout: 'auth', drawnBy: 'shell' },
  acknowledge: { layout: 'auth', drawnBy: 'shell' },

  screenExample: { layout: 'default', drawnBy: 'screens' },
  screenTest: { layout: 'default', drawnBy: 'screens' },
  screenByCode: { layout: 'default', drawnBy: 'screens' },

  dashboard: { layout: 'backend', drawnBy: 'dashboard' },
  gateways: { layout: 'backend', drawnBy: 'dashboard' },
  gateway: { layout: 'backend', drawnBy: 'dashboard' },
  addGateway: { layout: 'backend', drawnBy: 'dashboard' },
  importGateways: { layout: 'backend', drawnBy: 'dashboard' },
  install: { layout: 'backend', drawnBy: 'dashboard' },
  command: { layout: 'backend', drawnBy: 'dashboard' },
  sender: { layout: 'backend', drawnBy: 'dashboard' },
  test: { layout: 'backend', drawnBy: 'dashboard' },
  sensors: { layout: 'backend', drawnBy: 'dashboard' },
  sensor: { layout: 'backend', drawnBy: 'dashboard' },
  rules: { layout: 'backend', drawnBy: 'dashboard' },
  rule: { layout: 'backend', drawnBy: 'dashboard' },
  addRule: { layout: 'backend', drawnBy: 'dashboard' },
  maintenance: { layout: 'backend', drawnBy: 'dashboard' },
  coverage: { layout: 'backend', drawnBy: 'dashboard' },
  screens: { layout: 'backend', drawnBy: 'screens' },
  screen: { layout: 'backend', drawnBy: 'screens' },
  reports: { layout: 'backend', drawnBy: 'shell' },
  support: { layout: 'backend', drawnBy: 'shell' },
  notifications: { layout: 'backend', drawnBy: 'dashboard' },
  scenarios: { layout: 'backend', drawnBy: 'dashboard' },
  scenario: { layout: 'backend', drawnBy: 'dashboard' },
  addScenario: { layout: 'backend', drawnBy: 'dashboard' },
  contacts: { layout: 'backend', drawnBy: 'dashboard' },
  webhooks: { layout: 'backend', drawnBy: 'dashboard' },
  channels: { layout: 'backend', drawnBy: 'dashboard' },
  providers: { layout: 'backend', drawnBy: 'dashboard' },
  alarms: { layout: 'backend', drawnBy: 'dashboard' },
  alarm: { layout: 'backend', drawnBy: 'dashboard' },
  telemetry: { layout: 'backend', drawnBy: 'dashboard' },
  settings: { layout: 'backend', drawnBy: 'shell' },
  company: { layout: 'backend', drawnBy: 'dashboard' },
  sites: { layout: 'backend', drawnBy: 'dashboard' },
  members: { layout: 'backend', drawnBy: 'dashboard' },
  apiKeys: { layout: 'backend', drawnBy: 'dashboard' },
  singleSignOn: { layout: 'backend', drawnBy: 'dashboard' },
  audit: { layout: 'backend', drawnBy: 'dashboard' },

  adminCompanies: { layout: 'admin', drawnBy: 'admin' },
  adminSubscriptions: { layout: 'admin', drawnBy: 'admin' },
  adminPayments: { layout: 'admin', drawnBy: 'admin' },
  adminOffer: { layout: 'admin', drawnBy: 'admin' },
  adminReports: { layout: 'admin', drawnBy: 'admin' },
} as const satisfies Record<PageId, { layout: Layout; drawnBy: RemoteName | 'shell' }>;

export type ShellPageId = {
  [Page in PageId]: (typeof PAGE_TABLE)[Page]['drawnBy'] extends 'shell' ? Page : never;
}[PageId];
