import { usePlatform } from '#singletons';
import { useStore } from '../platform/store.ts';
import type { SessionState } from './session.ts';
import type { User } from './user.ts';

export function useSessionState(): SessionState {
  return useStore(usePlatform().session.state);
}

export function useUser(): User | undefined {
  const state = useSessionState();
  return state.status === 'signed-in' ? state.user : undefined;
}
