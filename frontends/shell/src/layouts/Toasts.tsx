import type { Language } from '@valvur/contracts';
import { languageOf } from '@valvur/sdk';
import { ToastRegion } from '@valvur/ui/toast-region';
import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import type { DataRouter } from 'react-router';
import { intlFor } from '../locale/boot-messages.ts';

/** Stands outside the router, so that a toast outlives the page that showed it. */
export function Toasts({ router }: { router: DataRouter }): ReactNode {
  const subscribe = useCallback((listener: () => void) => router.subscribe(listener), [router]);
  const currentLanguage = (): Language => languageOf(router.state.location.pathname);
  const language = useSyncExternalStore(subscribe, currentLanguage, currentLanguage);
  return <ToastRegion closeLabel={intlFor(language).formatMessage({ id: 'toast.close' })} />;
}
