import type { Language } from '@valvur/contracts';
import type { ComponentType, ReactNode } from 'react';
import type { MessageLoaders, Messages } from '../locale/languages.ts';
import type { PageId } from '../routing/pages.ts';

/** The language is for a page that has messages of its own to fetch. */
type PageLoader = (language: Language) => Promise<ComponentType>;

/** What a remote's `src/remote.ts` exports as `remote`: all that the shell knows of it. */
export interface RemoteModule {
  pages: Partial<Record<PageId, PageLoader>>;
  /** What a fatal error shows, with a layout of its own. The shell asks `marketing` for it. */
  errorScreen?: PageLoader;
  messages: MessageLoaders;
  /** Wraps each page, to give the remote's own build of the design system its locale and messages. */
  Provider: ComponentType<{ locale: string; messages: Messages; children: ReactNode }>;
}
