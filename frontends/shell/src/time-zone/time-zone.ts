import { Store } from '@valvur/sdk';
import { useSyncExternalStore } from 'react';

const STORAGE_KEY = 'valvur.timeZone';

const chosen = new Store(storedTimeZone());

/** The account's zone, or undefined for the device's own. A copy is stored for pages that load no session. */
export function useChosenTimeZone(): string | undefined {
  // A server cannot know the choice, so hydration starts without it.
  return useSyncExternalStore(chosen.subscribe, chosen.get, () => undefined);
}

export function chooseTimeZone(timeZone: string | undefined): void {
  chosen.set(timeZone);
  try {
    if (timeZone) localStorage.setItem(STORAGE_KEY, timeZone);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}

function storedTimeZone(): string | undefined {
  try {
    const timeZone = localStorage.getItem(STORAGE_KEY);
    return timeZone ? new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone : undefined;
  } catch {
    // Storage is blocked, or holds a zone that this browser does not know.
    return undefined;
  }
}
