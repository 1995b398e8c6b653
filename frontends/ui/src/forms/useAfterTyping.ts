import { useEffect, useEffectEvent } from 'react';

const TYPING_PAUSE_MS = 250;

/** Calls back once `text` has stood still, so that a search is not sent for every key. */
export function useAfterTyping(text: string, callback: (text: string) => void): void {
  const onPause = useEffectEvent(callback);
  useEffect(() => {
    const timer = setTimeout(() => onPause(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
}

/** Typed or pasted text as the API's search takes it. */
export function searchTextOf(typed: string): string {
  return typed.replaceAll(/\p{Cc}/gu, ' ').trim();
}
