import type { Language } from '@valvur/contracts';
import type { PageId } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { loadRemotePage } from '../remotes/load-remote-page.tsx';
import { PAGE_TABLE, type ShellPageId } from '../routing/page-table.ts';

const SHELL_PAGES: Record<ShellPageId, () => Promise<ReactNode>> = {
  login: () => import('../login/LoginPage.tsx').then(({ LoginPage }) => <LoginPage />),
  oneTimeCode: () =>
    import('../login/OneTimeCodePage.tsx').then(({ OneTimeCodePage }) => <OneTimeCodePage />),
  companyLogin: () =>
    import('../sso/CompanyLoginPage.tsx').then(({ CompanyLoginPage }) => <CompanyLoginPage />),
  secondFactor: () =>
    import('../factors/SecondFactorPage.tsx').then(({ SecondFactorPage }) => <SecondFactorPage />),
  signup: () => import('../signup/SignupPage.tsx').then(({ SignupPage }) => <SignupPage />),
  forgotPassword: () =>
    import('../password/ForgotPasswordPage.tsx').then(({ ForgotPasswordPage }) => <ForgotPasswordPage />),
  resetPassword: () =>
    import('../password/ResetPasswordPage.tsx').then(({ ResetPasswordPage }) => <ResetPasswordPage />),
  confirm: () => import('../codes/ConfirmPage.tsx').then(({ ConfirmPage }) => <ConfirmPage />),
  invitation: () =>
    import('../invitation/InvitationPage.tsx').then(({ InvitationPage }) => <InvitationPage />),
  providerReturn: () =>
    import('../providers/ProviderReturnPage.tsx').then(({ ProviderReturnPage }) => <ProviderReturnPage />),
  sso: () => import('../sso/SsoPage.tsx').then(({ SsoPage }) => <SsoPage />),
  acknowledge: () =>
    import('../alarm-link/AcknowledgePage.tsx').then(({ AcknowledgePage }) => <AcknowledgePage />),
  settings: () => import('../settings/SettingsPage.tsx').then(({ SettingsPage }) => <SettingsPage />),
};

/** Fetches a page from whichever frontend draws it. */
export function loadPage(page: PageId, language: Language): Promise<ReactNode> {
  const { drawnBy } = PAGE_TABLE[page];
  return drawnBy === 'shell' ? SHELL_PAGES[page as ShellPageId]() : loadRemotePage(drawnBy, page, language);
}
