import { useMutation } from '@tanstack/react-query';
import { companyRoutes } from '@valvur/contracts';
import { usePlatform, useUser, useWholeList } from '@valvur/sdk';
import { Button, Notice } from '@valvur/ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Account.module.css';

/** Who is signed in, for which company, and the way out. */
export function Account(): ReactNode {
  const intl = useIntl();
  const { session } = usePlatform();
  const user = useUser();
  const company = useWholeList(companyRoutes.listCompanies, {}).data?.find(
    ({ id }) => id === user?.company?.id,
  );
  const signOut = useMutation({ mutationFn: () => session.signOut() });

  return (
    <>
      {signOut.isError && (
        <Notice tone="danger">
          <FormattedMessage id="account.logOutFailed" />
        </Notice>
      )}
      <div className={styles.account}>
        <div className={styles.names}>
          <div className={styles.company} title={company?.name}>
            {company?.name}
          </div>
          <div className={styles.email} title={user?.email}>
            {user?.email}
          </div>
        </div>
        <Button
          variant="quiet"
          icon={LogOut}
          aria-label={intl.formatMessage({ id: signOut.isPending ? 'account.loggingOut' : 'account.logOut' })}
          isPending={signOut.isPending}
          onPress={() => signOut.mutate()}
        />
      </div>
    </>
  );
}
