import { useLanguage } from '../locale/useLanguage.ts';
import type { PageArguments, PageId } from './pages.ts';
import { pathTo } from './paths.ts';

export type PathTo = <Page extends PageId>(page: Page, ...params: PageArguments<Page>) => string;

/** Builds links in the current language. */
export function usePathTo(): PathTo {
  const language = useLanguage();
  return (page, ...params) => pathTo(language, page, ...params);
}
