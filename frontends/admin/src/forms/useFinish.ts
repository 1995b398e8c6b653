import { useAnnounceChange } from '@valvur/sdk/panel';

/** The options of a dialog's command: once it succeeds, say so, refetch the page and close. */
export function useFinish(message: string, onClose: () => void): { onSuccess: () => void } {
  const announce = useAnnounceChange();
  return {
    onSuccess: () => {
      announce(message);
      onClose();
    },
  };
}
