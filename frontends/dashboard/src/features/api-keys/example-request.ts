import { type CreatedApiKey, routes } from '@valvur/contracts';

/** A curl command for the first list that the key may read and that needs no argument, if there is one. */
export function exampleRequest(key: Pick<CreatedApiKey, 'secret' | 'scopes'>, origin: string): string {
  const readable = [
    routes.listGateways,
    routes.listSites,
    routes.listAlarms,
    routes.listRules,
    routes.listDeliveries,
  ];
  const path = readable.find(({ access }) => key.scopes.includes(access))?.path ?? '/api/v1/…';
  return `curl -H 'Authorization: Bearer ${key.secret}' ${origin}${path}`;
}
