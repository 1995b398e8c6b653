export {
  alternatesOf,
  ApiError,
  findPage,
  LANGUAGE_IDS,
  languageOf,
  LANGUAGES,
  loginPathFrom,
  PAGE_IDS,
  pathTo,
  patternOf,
  PlatformContext,
  regExpOf,
  returnPathOf,
  returnQueryFor,
  rootOf,
  storeLanguage,
  translatePath,
  useChooseLanguage,
  useLanguage,
  useLanguageWasChosen,
  usePathTo,
  usePlatform,
  useVisitor,
} from '#singletons';
export type { ApiClient } from './api/api-client.ts';
export { fetchList } from './api/paging.ts';
export { useCan, useCompanies, useCompany } from './company/hooks.ts';
export type { MessageLoaders, Messages } from './locale/languages.ts';
export { createPlatform, type Platform } from './platform/platform.ts';
export { Store, useStore } from './platform/store.ts';
export { ALARM_FRESHNESS, useAlarmSummary, useOpenAlarms } from './queries/alarm-queries.ts';
export { type Freshness, useCommand, useResource, useWholeList } from './queries/hooks.ts';
export { DisplayClient, type DisplayLink, type DisplayListener } from './realtime/display-client.ts';
export { displayTransport } from './realtime/display-transport.ts';
export { useChangeFeed, useRealtimeStatus } from './realtime/hooks.ts';
export type { RemoteModule } from './remotes/remote-module.ts';
export type { PageId } from './routing/pages.ts';
export type { PathTo } from './routing/usePathTo.ts';
export { useSessionState, useUser } from './session/hooks.ts';
export type { User } from './session/user.ts';
export type { Visitor } from './session/useVisitor.ts';
