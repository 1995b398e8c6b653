import type { UseMutationResult } from '@tanstack/react-query';
import type { Language } from '@valvur/contracts';
import { showToast } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { useAuthAction } from '../auth/actions.ts';
import { describeFailure } from '../auth/Failure.tsx';

interface ProfileChange {
  language?: Language;
  /** Null goes back to the device's zone. */
  time_zone?: string | null;
}

/** For a setting that takes effect at once, with no form to show a failure in. */
export function useSaveProfile(): UseMutationResult<void, Error, ProfileChange> {
  const intl = useIntl();
  return useAuthAction(async (auth, data: ProfileChange) => {
    const { error } = await auth.updateUser({ data });
    if (error) {
      showToast({ message: describeFailure(intl, error), type: 'error' });
      throw error;
    }
    // A change of language has a toast of its own, in that language.
    if (!data.language) showToast({ message: intl.formatMessage({ id: 'settings.saved' }) });
  });
}
