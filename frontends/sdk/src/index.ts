export type { ApiClient } from './api/api-client.ts';
export { ApiError } from './api/api-error.ts';
export { fetchList } from './api/paging.ts';
export { storeLanguage } from './locale/language-cookie.ts';
export { useChooseLanguage, useLanguageWasChosen } from './locale/useChooseLanguage.ts';
export { useVisitor, type Visitor } from './session/useVisitor.ts';
export { LANGUAGE_IDS, LANGUAGES, type MessageLoaders, type Messages } from './locale/languages.ts';
export { parseDecimal } from './locale/parse-decimal.ts';
export { useLanguage } from './locale/useLanguage.ts';
export { PlatformContext, usePlatform } from './platform/context.ts';
export { createPlatform, type Platform } from './platform/platform.ts';
export { type Freshness, useCommand, usePagedList, useResource, useWholeList } from './queries/hooks.ts';
export { useFiringAlarms } from './queries/useFiringAlarms.ts';
export { useChangeFeed, useReadingFeed, useRealtimeStatus } from './realtime/hooks.ts';
export type { RemoteModule } from './remotes/remote-module.ts';
export type { PageId } from './routing/pages.ts';
export {
  alternatesOf,
  findPage,
  languageOf,
  PAGE_IDS,
  pathTo,
  patternOf,
  regExpOf,
  rootOf,
  translatePath,
} from './routing/paths.ts';
export { loginPathFrom, returnPathOf } from './routing/return-address.ts';
export { type PathTo, usePathTo } from './routing/usePathTo.ts';
export { useCan, useSessionState, useUser } from './session/hooks.ts';
export type { SignInResult, User } from './session/session.ts';
