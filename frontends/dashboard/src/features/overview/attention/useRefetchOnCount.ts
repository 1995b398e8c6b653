import type { Loadable } from '@valvur/sdk/panel';
import { useEffect, useEffectEvent } from 'react';

/** Going stale or being throttled raises no event. This keeps a list in step with the count above it. */
export function useRefetchOnCount(list: Loadable<unknown>, count: number): void {
  const refetch = useEffectEvent(() => {
    if (list.data !== undefined) list.refetch();
  });
  useEffect(() => refetch(), [count]);
}
