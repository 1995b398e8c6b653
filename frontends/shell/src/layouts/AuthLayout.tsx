import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { PlainFrame } from './PlainFrame.tsx';

export function AuthLayout(): ReactNode {
  return (
    <PlainFrame arrangement="centered">
      <Outlet />
    </PlainFrame>
  );
}
