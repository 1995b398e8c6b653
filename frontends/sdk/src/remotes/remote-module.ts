import type { ComponentType, ReactNode } from 'react';
import type { MessageLoaders, Messages } from '../locale/languages.ts';
import type { PageId } from '../routing/pages.ts';

/** What a remote's `src/remote.ts` exports as `remote`: all that the shell knows of it. */
export interface RemoteModule {
  pages: Partial<Record<PageId, () => Promise<ComponentType>>>;
  /** What a fatal error shows, with a layout of its own. The shell asks `marketing` for it. */
  errorScreen?: () => Promise<ComponentType>;
  messages: MessageLoaders;
  /** Wraps each page, to give the remote's own build of the design system its locale and messages. */
  Provider: ComponentType<{ locale: string; messages: Messages; children: ReactNode }>;
}
