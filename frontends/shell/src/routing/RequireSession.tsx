import { loginPathFrom, useLanguage, useSessionState } from '@valvur/sdk';
import { Fragment, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Splash } from '../layouts/Splash.tsx';

/** Sends a visitor to the login page, which brings them back here. */
export function RequireSession({ children }: { children: ReactNode }): ReactNode {
  const session = useSessionState();
  const language = useLanguage();
  const location = useLocation();

  if (session.status === 'loading') return <Splash />;
  if (session.status === 'signed-out') return <Navigate to={loginPathFrom(language, location)} replace />;
  // Another tab may sign in as somebody else; nothing of the previous user may stay on screen.
  return <Fragment key={session.user.id}>{children}</Fragment>;
}
