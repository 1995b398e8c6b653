import { usePlatform } from '@valvur/sdk';
import { closeToast, showToast } from '@valvur/ui/toast';
import { useState } from 'react';
import { useIntl } from 'react-intl';

/** Toasts tell how it goes, since a success takes the page away. */
export function useLogOut(): { logOut: () => void; isPending: boolean } {
  const intl = useIntl();
  const { session } = usePlatform();
  const [isPending, setPending] = useState(false);

  async function logOut(): Promise<void> {
    setPending(true);
    const message = intl.formatMessage({ id: 'account.loggingOut' });
    const progress = showToast({ message, type: 'info', duration: Infinity });
    try {
      await session.signOut();
      showToast({ message: intl.formatMessage({ id: 'account.loggedOut' }) });
    } catch (error) {
      console.error(error);
      showToast({ message: intl.formatMessage({ id: 'account.logOutFailed' }), type: 'error' });
    } finally {
      closeToast(progress);
      setPending(false);
    }
  }

  return { logOut: () => void logOut(), isPending };
}
