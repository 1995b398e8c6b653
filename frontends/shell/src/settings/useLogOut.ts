import { usePlatform } from '@valvur/sdk';
import { closeToast, showToast } from '@valvur/ui/toast';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { turnPushOff } from '../push/subscription.ts';

/** Toasts tell how it goes, since a success takes the page away. */
export function useLogOut(): { logOut: () => void; isPending: boolean } {
  const intl = useIntl();
  const { api, session } = usePlatform();
  const [isPending, setPending] = useState(false);

  async function logOut(): Promise<void> {
    setPending(true);
    const message = intl.formatMessage({ id: 'account.loggingOut' });
    const progress = showToast({ message, type: 'info', duration: Infinity });
    try {
      // The next person at this browser must not get this one's alarms.
      await turnPushOff(api).catch(console.error);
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
