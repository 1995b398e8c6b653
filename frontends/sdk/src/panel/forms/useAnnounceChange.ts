import { usePlatform } from '../../index.ts';
import { showToast } from '@valvur/ui';

/**
 * Says that a setting has changed, and refetches all that is on screen without waiting for the live
 * cue. Such changes are rare and reach far: a site's name is in several lists, and a role decides every button.
 */
export function useAnnounceChange(): (message: string) => void {
  const { refresher } = usePlatform();
  return (message) => {
    refresher.refresh();
    showToast({ message });
  };
}
