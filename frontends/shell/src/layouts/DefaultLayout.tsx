import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { PlainFrame } from './PlainFrame.tsx';

export function DefaultLayout(): ReactNode {
  return (
    <PlainFrame arrangement="wide">
      <Outlet />
    </PlainFrame>
  );
}
