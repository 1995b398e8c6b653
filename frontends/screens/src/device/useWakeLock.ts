import { useEffect, useState } from 'react';

export type WakeLockStatus = 'waiting' | 'held' | 'refused' | 'unsupported';

/** Keeps the display awake. The browser lets go whenever the page is hidden, so it is asked again on return. */
export function useWakeLock(isWanted: boolean): WakeLockStatus {
  const isSupported = 'wakeLock' in navigator;
  const [status, setStatus] = useState<WakeLockStatus>('waiting');

  useEffect(() => {
    if (!isSupported || !isWanted) return undefined;
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((sentinel) => sentinel?.release());

    function take(): void {
      if (document.visibilityState !== 'visible') return;
      release();
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
      void lock.then((sentinel) => setStatus(sentinel ? 'held' : 'refused'));
    }

    take();
    document.addEventListener('visibilitychange', take, { signal: listening.signal });
    // Safari grants it only after a press.
    addEventListener('click', take, { signal: listening.signal });
    return () => {
      listening.abort();
      release();
    };
  }, [isSupported, isWanted]);

  return isSupported ? status : 'unsupported';
}
