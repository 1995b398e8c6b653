import type { UseQueryResult } from '@tanstack/react-query';
import { type PossibleRecipient, scenarioRoutes } from '@valvur/contracts';
import { type Freshness, useWholeList } from '@valvur/sdk';

/** A member's number and browsers change without an event. */
const FRESHNESS: Freshness = {
  changedBy: ['notifications.contact.', 'notifications.webhook.', 'identity.company.member-'],
  pollMs: 60_000,
};

/** All of them, since a saved recipient is only an id. */
export function usePossibleRecipients(): UseQueryResult<PossibleRecipient[]> {
  return useWholeList(scenarioRoutes.listPossibleRecipients, {}, FRESHNESS);
}
