import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { type AlarmNotice, AnnounceAlarm, subjects } from '@valvur/contracts';
import type { Member } from '@valvur/kit';
import { createRig } from '@valvur/kit/test';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { notifications } from '../notifications.ts';
import { DeliveryService } from './delivery.service.ts';

/** A real SMTP server that answers each message with the next of `replies`, and then with 250. */
async function startMailServer(replies: number[] = []) {
  const offered: ParsedMail[] = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, answer) =>
      void simpleParser(stream).then((mail) => {
        offered.push(mail);
        const responseCode = replies.shift();
        answer(responseCode ? Object.assign(new Error('Not taken'), { responseCode }) : null);
      }),
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  return { offered, SMTP_URL: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}` };
}

async function startNotifications(SMTP_URL: string) {
  const rig = await createRig();
  const service = await rig.start(notifications, { SMTP_URL });
  const companyId = randomUUID();
  await expect.poll(() => rig.manager.streams.info('COMMANDS_NOTIFICATIONS')).toBeTruthy();

  async function announce(...addresses: string[]) {
    const data: AlarmNotice = {
      alarmId: randomUUID(),
      companyId,
      siteId: null,
      ruleName: 'Dolap ısındı',
      gatewayId: randomUUID(),
      gatewayName: 'Eczane',
      sensorName: 'Dolap',
      kind: 'Temperature',
      condition: { type: 'above', value: 8 },
      value: 9.5,
      test: false,
      firedAt: rig.clock.now().toISOString(),
      recipients: addresses.map((to) => ({ channel: 'email', to, language: 'tr' })),
    };
    const command = { id: randomUUID(), type: AnnounceAlarm.type, correlationId: 'test', data };
    await rig.jetstream.publish(subjects.command(command.type), JSON.stringify(command));
  }
  const record = async () =>
    (await service.app.get(DeliveryService).list({ companyId, siteIds: null } as Member, { limit: 100 }))
      .items;
  return { rig, service, announce, record };
}

describe('the courier', () => {
  it('sends each recipient one message, with two replicas at work', async () => {
    const { offered, SMTP_URL } = await startMailServer();
    const { rig, announce, record } = await startNotifications(SMTP_URL);
    await rig.start(notifications, { SMTP_URL });
    const addresses = Array.from({ length: 30 }, (_, n) => `nurse${n}@clinic.example`);

    await announce(...addresses);

    await expect.poll(record).toMatchObject(addresses.map(() => ({ state: 'accepted' })));
    expect(offered.map(({ to }) => [to].flat()[0]!.text).toSorted()).toEqual(addresses.toSorted());
    expect(offered[0]!.subject).toBe('Alarm: Dolap ısındı (9,5 °C, Eczane)');
  });

  it('tries again after a passing refusal, with the same Message-ID', async () => {
    const { offered, SMTP_URL } = await startMailServer([451]);
    const { rig, service, announce, record } = await startNotifications(SMTP_URL);
    await announce('nurse@clinic.example');
    const dueAt = async () => (await service.database.sql`select due_at from messages`)[0]?.dueAt;
    await expect.poll(dueAt).toBe(new Date(rig.clock.time + 2_000).toISOString());

    rig.clock.time += 2_000;

    await expect.poll(record).toMatchObject([{ state: 'accepted' }]);
    expect(offered.map(({ messageId }) => messageId)).toEqual([offered[0]!.messageId, offered[0]!.messageId]);
  });

  it('records a final refusal', async () => {
    const { announce, record } = await startNotifications((await startMailServer([550])).SMTP_URL);

    await announce('gone@clinic.example');

    await expect
      .poll(record)
      .toMatchObject([{ to: 'gone@clinic.example', state: 'failed', reason: 'refused' }]);
  });

  it('records a failure, never a success, when no mail server is configured', async () => {
    const { announce, record } = await startNotifications('');

    await announce('nurse@clinic.example');

    await expect.poll(record).toMatchObject([{ state: 'failed', reason: 'channel_not_configured' }]);
  });
});
