import { NETGSM_REPORT_HEADER } from '@valvur/contracts';
import { pushBrowserAt } from '@valvur/testing';
import { expect, vi } from 'vitest';
import type { Product } from '../stand-ins.ts';
import { type Furniture, type Owner, tokenMailedTo, WAIT_MS } from './furniture.ts';

export async function monitoring(product: Product, owner: Owner): Promise<Furniture> {
  const hook = `${product.receiver.url}/hook`;
  const coordinates = { latitude: 41, longitude: 29 };
  const site = await owner.create('sites', { name: 'Depot', timeZone: 'Europe/Istanbul', coordinates });
  const { gateway, client, sensorId, rule, report } = await owner.fridge(site.id);
  await client.publishAsync(`tele/${gateway.code}/SENSOR`, '{"SHT3X":{"Temperature":4}}');
  await client.publishAsync(`tele/${gateway.code}/SENSOR`, 'not json');
  const other = await owner.fridge(site.id);
  // A sensor is listed a moment after its first reading, and only then can others name it.
  const sensorsOf = (id: string): Promise<{ id: string }[]> => owner.list(`sensors?gatewayId=${id}`);
  await expect.poll(() => sensorsOf(gateway.id)).toHaveLength(2);
  await expect.poll(() => sensorsOf(other.gateway.id)).toHaveLength(1);
  const sensors = await sensorsOf(gateway.id);

  const webhook = await owner.create('webhooks', { name: 'Sample', url: hook });
  const contact = await owner.create('contacts', {
    name: 'Sample',
    email: 'contact@clinic.example',
    phone: '+905550000000',
  });
  const recipients = [{ type: 'member', id: owner.id, channels: ['inapp'], fallback: null, shifts: [] }];
  const scenario = { name: 'All', timeZone: 'UTC', recipients };
  await owner.create('scenarios', scenario);
  const { id: ruleId } = await owner.create('rules', rule);
  await owner.create('rules', { ...rule, name: 'Also too warm', actions: [] });
  await report(9);
  const linkToken = await tokenMailedTo(product, rule.actions[0]!.to);
  const [note] = await vi.waitUntil(async () => {
    const notes = await owner.list('inbox');
    return notes.length > 0 && notes;
  }, WAIT_MS);

  const series = [{ sensorId, kind: 'Temperature' }];
  const period = { type: 'last', days: 2 };
  const coldChain = {
    name: 'Sample',
    type: 'cold_chain',
    period,
    series,
    range: { min: 2, max: 8 },
    language: 'en',
  };
  const saved = await owner.create('reports', coldChain);
  const { body: run } = await owner.call('POST', `/api/v1/reports/${saved.id}/runs`, {});
  const screen = await owner.create('screens', { name: 'Hall', language: 'en', sensorIds: [sensorId] });
  const { subscription } = pushBrowserAt(hook);
  return {
    values: {
      sites: [site.id],
      gateways: [gateway.id],
      sensors: [sensorId, other.sensorId],
      'replaceSensor.id': [sensorId],
      'replaceSensor.sensorId': sensors.map(({ id }) => id).filter((id) => id !== sensorId),
      switchs: [sensorId],
      pushs: [owner.id],
      rules: [ruleId],
      webhooks: [webhook.id],
      contacts: [contact.id],
      'report-runs': [run.id],
      'markInboxRead.id': [note.id],
      'listDeliveries.ids': [ruleId],
      'getDisplay.code': [screen.code],
      token: [linkToken],
      kind: ['Temperature'],
      url: [hook],
      endpoint: [hook],
      p256dh: [subscription.keys.p256dh],
      auth: [subscription.keys.auth],
    },
    samples: {
      createRule: rule,
      updateRule: rule,
      backTestRule: rule,
      planMaintenance: { name: 'Sample', scope: 'gateway', gatewayId: other.gateway.id },
      createScenario: scenario,
      updateScenario: scenario,
      createReport: coldChain,
      updateReport: coldChain,
      importGateways: 'Name,Description,Site\nSample,Imported,Depot\n',
      ingestSenml: [
        { bn: 'probe:', bt: 0, bu: 'Cel', bv: 1, bver: 10, n: 'air', v: 4, t: -1 },
        { n: 'door', vb: true },
        { n: 'meter', u: 'kWh', s: 12, vs: 'text' },
      ],
      takeTwilioReport: { MessageStatus: 'delivered', ErrorCode: '0' },
    },
    headers: { takeNetgsmReport: { [NETGSM_REPORT_HEADER]: product.netgsmKey } },
  };
}
