import { useUser } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useCompany } from '../settings/useCompany.ts';
import { useLogOut } from '../settings/useLogOut.ts';
import styles from './Account.module.css';

/** Who is signed in, for which company, and the way out. */
export function Account(): ReactNode {
  const intl = useIntl();
  const user = useUser();
  const company = useCompany();
  const { logOut, isPending } = useLogOut();
  const affiliation = user?.company ? company?.name : intl.formatMessage({ id: 'account.staff' });

  return (
    <div className={styles.account}>
      <div className={styles.names}>
        <div className={styles.company} title={affiliation}>
          {affiliation}
        </div>
        <div className={styles.email} title={user?.email}>
          {user?.email}
        </div>
      </div>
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
