import type { Language } from '@valvur/contracts';
import type { PageId } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { loadRemotePage } from '../remotes/load-remote-page.tsx';
import { PAGE_TABLE, type ShellPageId } from '../routing/page-table.ts';

const SHELL_PAGES: Record<ShellPageId, () => Promise<ReactNode>> = {
  login: () => import('../login/LoginPage.tsx').then(({ LoginPage }) => <LoginPage />),
  settings: () => import('../settings/SettingsPage.tsx').then(({ SettingsPage }) => <SettingsPage />),
  notifications: () =>
    import('../notifications/NotificationsPage.tsx').then(({ NotificationsPage }) => <NotificationsPage />),
  reports: () =>
    import('./UnavailablePage.tsx').then(({ UnavailablePage }) => <UnavailablePage area="reports" />),
  support: () =>
    import('./UnavailablePage.tsx').then(({ UnavailablePage }) => <UnavailablePage area="support" />),
};

/** Fetches a page from whichever frontend draws it. */
export function loadPage(page: PageId, language: Language): Promise<ReactNode> {
  const { drawnBy } = PAGE_TABLE[page];
  return drawnBy === 'shell' ? SHELL_PAGES[page as ShellPageId]() : loadRemotePage(drawnBy, page, language);
}
