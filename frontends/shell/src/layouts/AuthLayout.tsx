import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Installable } from '../install/Installable.tsx';
import { PlainFrame } from './PlainFrame.tsx';

export function AuthLayout(): ReactNode {
  return (
    <PlainFrame arrangement="centered">
      <Installable />
      <Outlet />
    </PlainFrame>
  );
}
