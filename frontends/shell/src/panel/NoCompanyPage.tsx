import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeadEnd } from '../errors/DeadEnd.tsx';
import { LogOutButton } from '../settings/LogOutButton.tsx';

export function NoCompanyPage(): ReactNode {
  return (
    <DeadEnd icon={Building2} title="noCompany.title" description="noCompany.description">
      <LogOutButton />
    </DeadEnd>
  );
}
