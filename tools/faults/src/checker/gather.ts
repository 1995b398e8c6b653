import { routes } from '@valvur/contracts';
import type { MailServer } from '../workload/providers.ts';
import { NUMBER_KIND } from '../workload/sender.ts';
import type { Workload } from '../workload/workload.ts';
import type { Evidence, GatewayEvidence } from './evidence.ts';

const PAGE = { limit: 1_000 };

/** Asks the API about the readings that were acknowledged by `endMs`. */
export async function gatherEvidence(workload: Workload, mail: MailServer, endMs: number): Promise<Evidence> {
  const { owner, senders, ruleId, webhook } = workload;
  const alarms = await everyItem((cursor) => owner.call(routes.listAlarms, { query: { ...PAGE, cursor } }));
  const deliveries = await everyItem((cursor) =>
    owner.call(routes.listDeliveries, { query: { ...PAGE, cursor, topic: 'alarm', channel: 'email' } }),
  );

  const gateways: GatewayEvidence[] = [];
  for (const { gateway, doorName, acknowledged } of senders) {
    const readings = await everyItem((cursor) =>
      owner.call(routes.listReadings, {
        query: { ...PAGE, cursor, gatewayId: gateway.id, kind: NUMBER_KIND },
      }),
    );
    gateways.push({
      name: `${gateway.name} (${doorName})`,
      acknowledged: acknowledged.filter(({ atMs }) => atMs <= endMs),
      stored: readings.map(({ value, at }) => ({ number: value, at })),
      alarms: alarms.filter(({ gatewayId }) => gatewayId === gateway.id),
    });
  }
  return { ruleId, gateways, deliveries, calls: [...webhook.calls], mailIds: mail.mails.map(({ id }) => id) };
}

async function everyItem<Item>(
  pageAt: (cursor: string | undefined) => Promise<{ items: Item[]; nextCursor: string | null }>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await pageAt(cursor);
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
