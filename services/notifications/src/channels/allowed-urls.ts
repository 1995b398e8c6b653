import { DomainError, isPublicUrl } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';

/** Refuses at the form what can be told there. A name is looked up, and checked, at each connection. */
export function assertAllowed(url: string, path: string, config: NotificationsConfig): void {
  if (config.ALLOW_PRIVATE_DESTINATIONS || isPublicUrl(new URL(url))) return;
  const message = 'Must be a public HTTPS address, unless the operator sets ALLOW_PRIVATE_DESTINATIONS';
  throw new DomainError('address_not_allowed', message, [{ path, message }]);
}
