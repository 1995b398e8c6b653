import type { Session } from '@valvur/cli/api';
import { type Action, MIN_INTERVAL_SECONDS, type RegisteredGateway, routes } from '@valvur/contracts';
import { atOnce } from '@valvur/testing';
import { WATCHED_KIND } from './sender.ts';

export interface WatchedCompany {
  gateways: RegisteredGateway[];
  ruleId: string;
}

/** Gives the owner's company gateways, a rule on their detectors, and the touchiest offline rule there can be. */
export async function furnishCompany(
  owner: Session,
  gatewayCount: number,
  actions: Action[],
): Promise<WatchedCompany> {
  for (const { id } of (await owner.call(routes.listRules, { query: {} })).items) {
    await owner.call(routes.deleteRule, { params: { id } });
  }
  const everywhere = { scope: 'company', remindEveryMinutes: null, actions } as const;
  const offline = { ...everywhere, name: 'Sample offline rule', condition: { type: 'offline' } } as const;
  await owner.call(routes.createRule, { body: offline }, offline.name);
  const watching = {
    ...everywhere,
    name: 'Sample gas rule',
    kind: WATCHED_KIND,
    condition: { type: 'state', value: 1 },
  } as const;
  const rule = await owner.call(routes.createRule, { body: watching }, watching.name);

  const gateways: RegisteredGateway[] = [];
  const names = Array.from({ length: gatewayCount }, (_, index) => `Sample gateway ${index}`);
  await atOnce(4, [...names.entries()], async ([index, name]) => {
    const body = { name, expectedIntervalSeconds: MIN_INTERVAL_SECONDS };
    gateways[index] = await owner.call(routes.registerGateway, { body }, name);
  });
  return { gateways, ruleId: rule.id };
}

export async function addWebhook(owner: Session, name: string, url: string): Promise<Action> {
  const { id } = await owner.call(routes.createWebhook, { body: { name, url } }, name);
  return { type: 'webhook', id };
}
