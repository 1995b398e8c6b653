import type { ACCEPT_OFFER_PATH, Language, LINK_PATHS } from '@valvur/contracts';

/** Repeated, since importing their values would bring zod to public pages. The type keeps them equal. */
const LINKS: typeof LINK_PATHS = {
  confirm: '/confirm',
  invitation: '/invitation',
  providerReturn: '/signed-in',
  sso: '/sso',
  acknowledge: '/acknowledge',
};
const ACCEPT_OFFER: typeof ACCEPT_OFFER_PATH = '/backend/billing/accept';

const UUID = '[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}';

/** The one route table. The router, every link, the language switch, `hreflang` and edge's 404s derive from it. */
export const PAGES = {
  home: everywhere('/'),
  features: { tr: '/ozellikler', en: '/features' },
  products: { tr: '/urunler', en: '/products' },
  pricing: everywhere('/pricing'),
  contact: { tr: '/iletisim', en: '/contact' },
  about: { tr: '/hakkimizda', en: '/about' },
  privacy: { tr: '/gizlilik-sozlesmesi', en: '/privacy-policy' },
  delivery: { tr: '/teslimat-ve-iade-politikasi', en: '/delivery-and-returns' },
  offer: everywhere('/offer'),
  faq: { tr: '/sss', en: '/faq' },
  presentations: everywhere('/presentations'),
  presentation: everywhere('/presentations/:slug'),
  contract: everywhere('/contract'),
  articles: { tr: '/makaleler', en: '/articles' },
  article: { tr: '/makale/:slug', en: '/article/:slug' },

  login: { tr: '/giris', en: '/login' },
  oneTimeCode: { tr: '/giris/kod', en: '/login/code' },
  companyLogin: { tr: '/giris/kurumsal', en: '/login/company' },
  secondFactor: { tr: '/giris/dogrulama', en: '/login/verify' },
  signup: { tr: '/kayit', en: '/signup' },
  forgotPassword: { tr: '/sifremi-unuttum', en: '/forgot-password' },
  resetPassword: { tr: '/sifre-sifirla', en: '/reset-password' },
  confirm: everywhere(LINKS.confirm),
  invitation: everywhere(LINKS.invitation),
  providerReturn: everywhere(LINKS.providerReturn),
  sso: everywhere(LINKS.sso),
  acknowledge: everywhere(LINKS.acknowledge),

  screenExample: everywhere('/screen/example'),
  screenTest: everywhere('/screen/test'),
  screenByCode: everywhere('/screen/:code'),
  payment: everywhere('/payment/:reference'),

  dashboard: everywhere('/backend'),
  gateways: everywhere('/backend/devices'),
  gateway: everywhere('/backend/devices/:id'),
  addGateway: everywhere('/backend/devices/new'),
  importGateways: everywhere('/backend/devices/import'),
  install: everywhere('/install'),
  command: everywhere('/command'),
  sender: everywhere('/sender'),
  test: everywhere('/test'),
  sensors: everywhere('/backend/sensors'),
  sensor: everywhere('/backend/sensors/:id'),
  rules: everywhere('/backend/automations'),
  rule: everywhere('/backend/automations/:id'),
  addRule: everywhere('/backend/automations/new'),
  maintenance: everywhere('/backend/automations/maintenance'),
  coverage: everywhere('/backend/automations/coverage'),
  screens: everywhere('/backend/screens'),
  screen: everywhere('/backend/screens/:id'),
  addScreen: everywhere('/backend/screens/new'),
  reports: everywhere('/backend/reports'),
  report: everywhere('/backend/reports/:id'),
  addReport: everywhere('/backend/reports/new'),
  editReport: everywhere('/backend/reports/:id/edit'),
  support: everywhere('/backend/supports'),
  ticket: everywhere('/backend/supports/:id'),
  addTicket: everywhere('/backend/supports/new'),
  notifications: everywhere('/backend/notifications'),
  scenarios: everywhere('/backend/notifications/scenarios'),
  scenario: everywhere('/backend/notifications/scenarios/:id'),
  addScenario: everywhere('/backend/notifications/scenarios/new'),
  contacts: everywhere('/backend/notifications/contacts'),
  webhooks: everywhere('/backend/notifications/webhooks'),
  channels: everywhere('/backend/notifications/channels'),
  providers: everywhere('/backend/notifications/providers'),
  alarms: everywhere('/backend/alarms'),
  alarm: everywhere('/backend/alarms/:id'),
  telemetry: everywhere('/backend/telemetry'),
  settings: everywhere('/backend/settings'),
  company: everywhere('/backend/settings/company'),
  sites: everywhere('/backend/settings/sites'),
  members: everywhere('/backend/settings/members'),
  apiKeys: everywhere('/backend/settings/api-keys'),
  singleSignOn: everywhere('/backend/settings/sso'),
  audit: everywhere('/backend/settings/audit'),
  billing: everywhere('/backend/billing'),
  acceptOffer: everywhere(ACCEPT_OFFER),

  adminCompanies: everywhere('/admin/companies'),
  adminCompany: everywhere('/admin/companies/:id'),
  adminUsers: everywhere('/admin/users'),
  adminGateways: everywhere('/admin/gateways'),
  adminSubscriptions: everywhere('/admin/subscriptions'),
  adminPayments: everywhere('/admin/payments'),
  adminReceived: everywhere('/admin/payments/received'),
  adminCardAttempts: everywhere('/admin/payments/cards'),
  adminOffer: everywhere('/admin/offer'),
  adminQuotes: everywhere('/admin/offer/quotes'),
  adminOffers: everywhere('/admin/offer/offers'),
  adminPrices: everywhere('/admin/offer/prices'),
  adminPromotion: everywhere('/admin/offer/promotion'),
  adminBillingSettings: everywhere('/admin/offer/settings'),
  adminAddOffer: everywhere('/admin/offer/new'),
  adminOneOffer: everywhere('/admin/offer/:id'),
  adminReports: everywhere('/admin/reports'),
  adminFleet: everywhere('/admin/reports/fleet'),
  adminSmsUse: everywhere('/admin/reports/sms'),
  adminAudit: everywhere('/admin/audit'),
  adminSupport: everywhere('/admin/support'),
  adminTicket: everywhere('/admin/support/:id'),
  adminSite: everywhere('/admin/site'),
  documents: everywhere('/articles/update'),
  document: everywhere('/articles/update/:id'),
  addDocument: everywhere('/articles/update/new'),
} as const satisfies Record<string, Record<Language, string>>;

/** What each parameter admits, as a regular expression. Any other value makes the address a 404. */
export const PARAMETERS: Record<ParamsOf<PageId>, string> = {
  id: UUID,
  /** A company's id and its subscription's. */
  reference: `${UUID}-${UUID}`,
  code: '[0-9A-Za-z_-]{1,64}',
  slug: '[a-z0-9]+(?:-[a-z0-9]+)*',
};

export type PageId = keyof typeof PAGES;

type ParamNames<Pattern> = Pattern extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

type ParamsOf<Page extends PageId> = ParamNames<(typeof PAGES)[Page]['en']>;

/** A page's parameters, which must be given exactly when its path has some. */
export type PageArguments<Page extends PageId> = [ParamsOf<Page>] extends [never]
  ? []
  : [params: Record<ParamsOf<Page>, string>];

function everywhere<const Slug extends string>(slug: Slug): Record<Language, Slug> {
  return { tr: slug, en: slug };
}
