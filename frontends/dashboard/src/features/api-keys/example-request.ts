import { type CreatedApiKey, routes } from '@valvur/contracts';

/** Those that run as they are come first. */
const EXAMPLES = [
  routes.listGateways,
  routes.listSites,
  routes.listAlarms,
  routes.listRules,
  routes.listDeliveries,
  { access: routes.listReadings.access, path: `${routes.listReadings.path}?gatewayId=GATEWAY_ID` },
];

/** A curl command for a list that the key may read. A key that may read none gets no example. */
export function exampleRequest(
  key: Pick<CreatedApiKey, 'secret' | 'scopes'>,
  origin: string,
): string | undefined {
  const example = EXAMPLES.find(({ access }) => key.scopes.includes(access));
  return example && `curl -H 'Authorization: Bearer ${key.secret}' '${origin}${example.path}'`;
}
