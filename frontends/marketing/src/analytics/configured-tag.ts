import { ANALYTICS_META_NAME, type AnalyticsTag } from '@valvur/contracts';
import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => undefined;

/** What edge was configured with. It names the tag only in a document that began as a public page. */
export function configuredTag(): AnalyticsTag | undefined {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${ANALYTICS_META_NAME}"]`);
  return meta ? { scriptUrl: meta.content, siteId: meta.dataset.siteId ?? '' } : undefined;
}

/** False on the server and while hydrating. */
export function useHasAnalytics(): boolean {
  return useSyncExternalStore(
    never,
    () => configuredTag() !== undefined,
    () => false,
  );
}
