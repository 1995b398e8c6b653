import { type Permission, roleAllows } from '@valvur/contracts';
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

/** For hiding what would be refused. The services decide. */
export function useCan(permission: Permission): boolean {
  const role = useUser()?.company?.role;
  return role !== undefined && roleAllows(role, permission);
}
