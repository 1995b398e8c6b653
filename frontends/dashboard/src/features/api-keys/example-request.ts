import { type CreatedApiKey, routes } from '@valvur/contracts';

/** Each runs as it is. Readings come first, since most keys are made for them. */
const EXAMPLES = [
  routes.listLatestReadings,
  routes.listGateways,
  routes.listSites,
  routes.listAlarms,
  routes.listRules,
  routes.listDeliveries,
];

/** A curl command for a list that the key may read. A key that may read none gets no example. */
export function exampleRequest(
  key: Pick<CreatedApiKey, 'secret' | 'scopes'>,
  origin: string,
): string | undefined {
  const example = EXAMPLES.find(({ access }) => key.scopes.includes(access));
  return example && `curl -H 'Authorization: Bearer ${key.secret}' '${origin}${example.path}'`;
}
