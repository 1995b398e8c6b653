import type { RegisteredGateway } from '@valvur/contracts';
import { type Stack, uniqueEmail } from '@valvur/testing';
import { expect, vi } from 'vitest';
import { inboxOf, signIn } from '../../test/customer.ts';
import { eventually, newMember, newOwner } from '../../test/people.ts';
import { subscribe } from '../../test/subscribe.ts';
import { NAMES } from './names.ts';

export const CONTACT = { email: uniqueEmail('contact'), phone: '+37255500001' };
const WEBHOOK_FORMATS = ['standard', 'slack', 'teams'] as const;

/** A company in which everything has an awkward name, and whose sensor is in alarm. */
export async function furnish(stack: Stack, webhookUrl: string) {
  const staff = await signIn(stack, stack.info.accounts.staff);
  const owner = await newOwner(stack, staff, uniqueEmail('owner'), NAMES.company);
  const site = await owner.create('sites', { name: NAMES.site, timeZone: 'UTC' });
  const gateway: RegisteredGateway = await owner.register(NAMES.gateway, site.id);
  const asGateway = { authorization: `Basic ${btoa(`${gateway.code}:${gateway.mqtt.password}`)}` };
  const send = (v: number) =>
    owner.call('POST', '/api/v1/ingest/senml', [{ n: 'probe', u: 'Cel', v }], asGateway);

  await send(5);
  const [person, { subscription, invoice }, sensorId] = await Promise.all([
    newMember(stack, owner, uniqueEmail('person'), { role: 'operator' }, NAMES.person),
    subscribe(stack, owner, staff, { name: NAMES.buyer }),
    eventually(owner, `sensors?gatewayId=${gateway.id}`, ({ items }): string => items[0]?.id),
  ]);
  await owner.call('PATCH', `/api/v1/sensors/${sensorId}`, { name: NAMES.sensor });
  await eventually(owner, 'telemetry', ({ items }) => items[0]?.sensorName === NAMES.sensor);

  const contact = await owner.create('contacts', { name: NAMES.contact, language: 'en', ...CONTACT });
  await owner.call('POST', `/api/v1/contacts/${contact.id}/phone-code`, {});
  const codeMessage = await vi.waitUntil(async () => (await inboxOf(stack, CONTACT.phone))[0], 30_000);
  const [code] = /\d{6}/.exec(codeMessage.text)!;
  await owner.call('POST', `/api/v1/contacts/${contact.id}/phone-verification`, { code });

  const recipients: object[] = [
    { type: 'contact', id: contact.id, channels: ['email', 'sms'] },
    { type: 'member', id: owner.id, channels: ['inapp'] },
  ];
  for (const format of WEBHOOK_FORMATS) {
    const webhook = { name: NAMES.webhook, url: `${webhookUrl}/${format}`, format, language: 'en' };
    recipients.push({ type: 'webhook', id: (await owner.create('webhooks', webhook)).id });
  }
  const scenario = await owner.create('scenarios', { name: NAMES.scenario, timeZone: 'UTC', recipients });
  const tooWarm = { kind: 'Temperature', condition: { type: 'above', value: 8 }, actions: [] };
  const rule = await owner.create('rules', { name: NAMES.rule, sensorId, ...tooWarm });
  await eventually(owner, `rules/${rule.id}`, ({ sensorName }) => sensorName === NAMES.sensor);
  await send(9);
  const alarmId: string = await eventually(owner, 'alarms', ({ items }) => items[0]?.id);
  await eventually(owner, `deliveries?alarmId=${alarmId}`, ({ items }) => {
    return items.filter(({ state }: { state: string }) => state !== 'queued').length === 6;
  });
  const acknowledgement = `/api/v1/alarms/${alarmId}/acknowledgement`;
  expect(await person.call('POST', acknowledgement, { cause: NAMES.note })).toMatchObject({ status: 200 });

  const report = await owner.create('reports', {
    name: NAMES.report,
    type: 'cold_chain',
    series: [{ sensorId, kind: 'Temperature' }],
    range: { min: 2, max: 8 },
    period: { type: 'last', days: 2 },
    language: 'en',
  });
  const { body: run } = await owner.call('POST', `/api/v1/reports/${report.id}/runs`, {});
  await eventually(owner, `report-runs/${run.id}`, ({ state }) => state === 'done');

  const fileName = encodeURIComponent(`${NAMES.file}.json`);
  const { body: attachment } = await person.call('POST', `/api/v1/attachments?name=${fileName}`, {});
  const question = { subject: NAMES.ticket, text: NAMES.note, attachments: [attachment.id] };
  const ticket = await person.create('tickets', { ...question, gatewayId: gateway.id });
  const screen = await owner.create('screens', { name: NAMES.screen, language: 'en', sensorIds: [sensorId] });
  await owner.create('api-keys', { name: NAMES.key, scopes: ['gateways:read'] });
  await owner.create('maintenance-windows', {
    name: NAMES.window,
    sensorId,
    startsAt: '2999-01-01T00:00:00Z',
  });

  const people = { staff, owner, person };
  const things = { site, gateway, rule, contact, scenario, report, run, ticket, attachment, screen };
  return { ...people, ...things, sensorId, alarmId, subscription, invoice };
}

export type Company = Awaited<ReturnType<typeof furnish>>;
