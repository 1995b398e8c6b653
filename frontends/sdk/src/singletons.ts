// The part of the sdk that a page has one of: the shell provides it to remotes at run time. Every page
// loads all of it, so it stays clear of zod, the query library and the clients. The rest of the sdk
// reaches it as `#singletons`, and is bundled by whichever frontend uses it.
export { ApiError } from './api/api-error.ts';
export { storeLanguage } from './locale/language-cookie.ts';
export { LANGUAGE_IDS, LANGUAGES } from './locale/languages.ts';
export { useChooseLanguage, useLanguageWasChosen } from './locale/useChooseLanguage.ts';
export { useLanguage } from './locale/useLanguage.ts';
export { PlatformContext, usePlatform } from './platform/context.ts';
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
export { loginPathFrom, returnPathOf, returnQueryFor } from './routing/return-address.ts';
export { usePathTo } from './routing/usePathTo.ts';
export { useVisitor } from './session/useVisitor.ts';
