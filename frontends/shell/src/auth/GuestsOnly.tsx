import { useSessionState } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useReturnPath } from './useReturnQuery.ts';

/** Leads on as soon as somebody is signed in, in this tab or in another. */
export function GuestsOnly({ children }: { children: ReactNode }): ReactNode {
  const { status } = useSessionState();
  const returnPath = useReturnPath();
  if (status === 'loading') return null;
  return status === 'signed-in' ? <Navigate to={returnPath} replace /> : children;
}
