import { returnQueryFor, usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';

/** The page that takes a second factor, or sets one up, and then leads back here. */
export function useSecondFactorPath(): string {
  return usePathTo()('secondFactor') + returnQueryFor(useLocation());
}

export function ToSecondFactor(): ReactNode {
  return <Navigate to={useSecondFactorPath()} replace />;
}
