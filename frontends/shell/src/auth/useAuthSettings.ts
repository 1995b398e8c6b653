import { authRoutes, type AuthSettings } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';

/** Which ways of signing in are on, once that is known. */
export function useAuthSettings(): AuthSettings | undefined {
  return useResource(authRoutes.getAuthSettings, {}).data;
}
