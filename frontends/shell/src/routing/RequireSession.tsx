import { loginPathFrom, useLanguage, useSessionState } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { Splash } from '../layouts/Splash.tsx';

/** Sends a visitor to the login page, which brings them back here. */
export function RequireSession(): ReactNode {
  const session = useSessionState();
  const language = useLanguage();
  const location = useLocation();

  if (session.status === 'loading') return <Splash />;
  if (session.status === 'signed-out') return <Navigate to={loginPathFrom(language, location)} replace />;
  // Another tab may sign in as somebody else; nothing of the previous user may stay on screen.
  return <Outlet key={session.user.id} />;
}
