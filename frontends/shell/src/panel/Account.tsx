import { useCompany, useUser } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CompanySwitcher } from '../company/CompanySwitcher.tsx';
import { useLogOut } from '../settings/useLogOut.ts';
import styles from './Account.module.css';

/** Who is signed in, for which company, and the way out. */
export function Account(): ReactNode {
  const intl = useIntl();
  const user = useUser();
  const company = useCompany();
  const { logOut, isPending } = useLogOut();
  const affiliation = company?.name ?? intl.formatMessage({ id: 'account.staff' });
  const address = user?.email || user?.phone;

  return (
    <div className={styles.account}>
      <div className={styles.names}>
        <div className={styles.company} title={affiliation}>
          {affiliation}
        </div>
        <div className={styles.email} title={address}>
          {address}
        </div>
      </div>
      <CompanySwitcher look="icon" />
      <Button
        variant="quiet"
        icon={LogOut}
        aria-label={intl.formatMessage({ id: 'account.logOut' })}
        isPending={isPending}
        onPress={logOut}
      />
    </div>
  );
}
