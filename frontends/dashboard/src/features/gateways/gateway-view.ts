import { GatewayQuery } from '@valvur/contracts';

/** What the list's address holds: the API's own query, so that any page can link to a view of it. */
export const GATEWAY_VIEW = GatewayQuery.omit({ limit: true, cursor: true }).shape;

export type GatewayView = Omit<GatewayQuery, 'limit' | 'cursor'>;
