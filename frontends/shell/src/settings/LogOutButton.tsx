import { Button } from '@valvur/ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useLogOut } from './useLogOut.ts';

export function LogOutButton(): ReactNode {
  const { logOut, isPending } = useLogOut();
  return (
    <Button icon={LogOut} isPending={isPending} onPress={logOut}>
      <FormattedMessage id="account.logOut" />
    </Button>
  );
}
