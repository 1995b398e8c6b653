import type { UserIdentity } from '@supabase/auth-js';
import { usePlatform } from '@valvur/sdk';
import { DeleteConfirmation } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { describeFailure } from '../auth/Failure.tsx';

export interface LinkedProvider {
  label: string;
  identity: UserIdentity;
}

export function UnlinkDialog({
  label,
  identity,
  onClose,
}: LinkedProvider & { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const { session } = usePlatform();
  const unlink = useAuthAction(async (auth) => {
    await orThrow(auth.unlinkIdentity(identity));
    await session.renew();
  }, onClose);

  return (
    <DeleteConfirmation
      name={label}
      wording={{
        title: intl.formatMessage({ id: 'provider.unlink.title' }, { provider: label }),
        warning: intl.formatMessage({ id: 'provider.unlink.warning' }),
        yes: intl.formatMessage({ id: 'provider.unlink.yes' }),
        no: intl.formatMessage({ id: 'provider.unlink.no' }),
      }}
      isPending={unlink.isPending}
      error={unlink.error ? describeFailure(intl, unlink.error) : undefined}
      onConfirm={() => unlink.mutate()}
      onClose={onClose}
    />
  );
}
