import { loginPathFrom, useLanguage, useSessionState } from '@valvur/sdk';
import { Fragment, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { ToSecondFactor } from '../factors/ToSecondFactor.tsx';
import { Splash } from '../layouts/Splash.tsx';

/** Sends a visitor to the login page, and a user to their second factor. Each brings them back here. */
export function RequireSession({ children }: { children: ReactNode }): ReactNode {
  const session = useSessionState();
  const language = useLanguage();
  const location = useLocation();

  if (session.status === 'loading') return <Splash />;
  if (session.status === 'signed-out') return <Navigate to={loginPathFrom(language, location)} replace />;
  if (session.user.factors.length > 0 && !session.user.hasPassedSecondFactor) return <ToSecondFactor />;
  // Another tab may sign in as somebody else; nothing of the previous user may stay on screen.
  return <Fragment key={session.reach}>{children}</Fragment>;
}
