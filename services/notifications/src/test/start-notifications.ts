import { randomUUID } from 'node:crypto';
import {
  type AlarmNotice,
  ContactDetails,
  CreateWebhook,
  DeliveryQuery,
  ScenarioDetails,
} from '@valvur/contracts';
import type { Member } from '@valvur/kit';
import { createRig } from '@valvur/kit/test';
import { type Answer, type Received, startReceiver } from '@valvur/testing';
import { expect, onTestFinished } from 'vitest';
import { AlarmHandler } from '../alarms/alarm.handler.ts';
import { ContactService } from '../contacts/contact.service.ts';
import { DeliveryRecord } from '../deliveries/delivery-record.ts';
import { notifications } from '../notifications.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { WebhookService } from '../webhooks/webhook.service.ts';
import { sampleAlarm } from './sample-alarm.ts';

export const OWNER_EMAIL = 'owner@clinic.example';

export async function provider(answer?: (request: Received) => Answer | Promise<Answer>) {
  const receiver = await startReceiver(answer);
  onTestFinished(receiver.goDown);
  return receiver;
}

/** The service on a real broker and database, with one company. The test speaks for identity and alerts. */
export async function startNotifications(given: Record<string, string> = {}) {
  const rig = await createRig();
  rig.clock.time = Date.parse('2026-03-02T09:30:00Z');
  const settings = { PUBLIC_URL: 'https://valvur.example', ALLOW_PRIVATE_DESTINATIONS: 'true', ...given };
  const service = await rig.start(notifications, settings);
  const { app, database } = service;
  const { sql } = database;
  const companyId = randomUUID();
  await sql`insert into companies values (${companyId}, 'Sample clinic', 'Europe/Istanbul')`;

  async function member(
    user: { email?: string; phone?: string; language?: string; timeZone?: string },
    role = 'viewer',
  ) {
    const id = randomUUID();
    await sql`insert into users ${sql({ id, language: 'en', atMicros: 1, ...user })}`;
    await sql`insert into members values (${companyId}, ${id}, ${role}, null)`;
    return id;
  }
  const ownerId = await member({ email: OWNER_EMAIL }, 'owner');
  const owner = { companyId, siteIds: null, actor: { type: 'user', id: ownerId } } as Member;

  const scenario = (recipients: object[], more = {}) =>
    app
      .get(ScenarioService)
      .create(companyId, ScenarioDetails.parse({ name: 'Sample', timeZone: 'UTC', recipients, ...more }));
  const contact = (details: object) =>
    app.get(ContactService).create(companyId, ContactDetails.parse({ name: 'Sample', ...details }));

  /** In a scenario of its own. */
  async function webhook(url: string, more = {}) {
    const created = await app
      .get(WebhookService)
      .create(companyId, CreateWebhook.parse({ name: 'Sample', url, ...more }));
    await scenario([{ type: 'webhook', id: created.id }]);
    return created;
  }

  async function fire(changes: Partial<AlarmNotice> = {}, ...addresses: string[]) {
    const alarm = sampleAlarm({ companyId, firedAt: rig.clock.now().toISOString(), ...changes });
    await app.get(AlarmHandler).announce({ alarm, actions: addresses.map((to) => ({ type: 'email', to })) });
    return alarm;
  }
  const resolve = (alarm: AlarmNotice) =>
    app
      .get(AlarmHandler)
      .resolve({ ...alarm, end: { at: rig.clock.now().toISOString(), value: 6, reason: 'cleared' } });

  /** Oldest first. */
  const record = async (query = {}) =>
    (
      await app.get(DeliveryRecord).list(owner, DeliveryQuery.parse({ limit: 1000, ...query }))
    ).items.toReversed();

  /** Lets time pass, and waits until all that is due by then has been tried. */
  async function pass(seconds = 0) {
    rig.clock.time += seconds * 1000;
    await expect.poll(() => sql`select id from messages where due_at <= ${rig.clock.now()}`).toEqual([]);
  }

  const startReplica = () => rig.start(notifications, settings);
  return {
    rig,
    service,
    app,
    sql,
    companyId,
    owner,
    ownerId,
    member,
    scenario,
    contact,
    webhook,
    fire,
    resolve,
    record,
    pass,
    startReplica,
  };
}
