import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { usePlatform } from '@valvur/sdk';
import { useEffect } from 'react';
import { currentSubscription, type PushState, readPushState } from './browser-push.ts';
import { sendSubscription, turnPushOff, turnPushOn } from './subscription.ts';
import { SUBSCRIPTION_CHANGED } from './worker-messages.ts';

const PUSH_KEY = ['push'];
const RESEND_AFTER_MS = 60 * 60 * 1000;

/** Read again whenever the tab is returned to, as after a visit to the browser's own settings. */
export function usePushState(): UseQueryResult<PushState> {
  return useQuery({ queryKey: [...PUSH_KEY, 'state'], queryFn: readPushState });
}

export function usePushSwitch(): UseMutationResult<void, Error, 'on' | 'off'> {
  const { api } = usePlatform();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (wanted) => (wanted === 'on' ? turnPushOn(api) : turnPushOff(api)),
    onSettled: () => queries.invalidateQueries({ queryKey: PUSH_KEY }),
  });
}

/** Sends this browser's subscription again, if it has one: the server may have dropped it, or the browser replaced it. */
export function useResentSubscription(): UseQueryResult<boolean> {
  const { api, refresher } = usePlatform();

  useEffect(() => {
    if (!('serviceWorker' in navigator)) return undefined;
    function onMessage({ data }: MessageEvent): void {
      if (data === SUBSCRIPTION_CHANGED) refresher.refresh({ queryKey: PUSH_KEY });
    }
    navigator.serviceWorker.addEventListener('message', onMessage);
    return () => navigator.serviceWorker.removeEventListener('message', onMessage);
  }, [refresher]);

  return useQuery({
    queryKey: [...PUSH_KEY, 'resent'],
    queryFn: async () => {
      if (!(await currentSubscription())) return false;
      await sendSubscription(api);
      return true;
    },
    staleTime: RESEND_AFTER_MS,
  });
}
