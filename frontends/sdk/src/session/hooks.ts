import { usePlatform } from '#singletons';
import { useStore } from '../platform/store.ts';
import type { SessionState, User } from './session.ts';

export function useSessionState(): SessionState {
  return useStore(usePlatform().session.state);
}

export function useUser(): User | undefined {
  const state = useSessionState();
  return state.status === 'signed-in' ? state.user : undefined;
}
