import { AskLinkedAlarm, type FollowUp, ScheduleEscalation, subjects } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { startMailServer } from '../test/mail-server.ts';
import { OWNER_EMAIL, startNotifications } from '../test/start-notifications.ts';
import { AlarmHandler } from './alarm.handler.ts';
import { AlarmLinks } from './alarm-links.ts';

const NURSE = 'nurse@clinic.example';

describe('escalation', () => {
  it('tells each step once, reminds everyone reached so far, and tells them all of the end', async () => {
    const { subjectsTo, SMTP_URL } = await startMailServer();
    const { app, sql, ownerId, member, scenario, fire, resolve, pass } = await startNotifications({
      SMTP_URL,
    });
    const byMail = (id: string) => [{ type: 'member', id, channels: ['email'] }];
    const last = { afterMinutes: 30, recipients: byMail(await member({ email: 'never@clinic.example' })) };
    await scenario(byMail(await member({ email: NURSE })), {
      escalation: [{ afterMinutes: 10, recipients: byMail(ownerId) }, last],
    });
    const alarm = await fire();
    async function followUp(topic: FollowUp['topic']) {
      await pass(600);
      await app
        .get(AlarmHandler)
        .announce({ alarm, actions: [], followUp: { topic, id: crypto.randomUUID(), escalatedMinutes: 10 } });
      await pass();
    }

    for (const topic of ['escalation', 'escalation', 'reminder'] as const) await followUp(topic);
    await resolve(alarm);
    await followUp('reminder');

    const labelsTo = (address: string) => subjectsTo(address).map((subject) => subject.split(':')[0]);
    expect(await sql`select command from command_outbox`).toMatchObject([
      { command: { type: ScheduleEscalation.type, data: { afterMinutes: [10, 30] } } },
    ]);
    expect(labelsTo(NURSE)).toEqual(['Alarm', 'Alarm (reminder)', 'Resolved']);
    expect(labelsTo(OWNER_EMAIL)).toEqual(['Alarm (unacknowledged)', 'Alarm (reminder)', 'Resolved']);
    expect(labelsTo('never@clinic.example')).toEqual([]);
  });
});

describe('an escalation that waits for the morning', () => {
  it('is dropped when the alarm is acknowledged', async () => {
    const { subjectsTo, SMTP_URL } = await startMailServer();
    const { app, ownerId, scenario, fire, pass } = await startNotifications({ SMTP_URL });
    const through = (channel: string) => [{ type: 'member', id: ownerId, channels: [channel] }];
    const escalation = [{ afterMinutes: 1, recipients: through('email') }];
    await scenario(through('inapp'), { escalation, quietHours: { from: '00:00', to: '23:00' } });
    const alarms = [await fire({ ruleName: 'Taken on' }), await fire({ ruleName: 'Ignored' })];
    const followUp = { topic: 'escalation', id: crypto.randomUUID(), escalatedMinutes: 1 } as const;
    for (const alarm of alarms) await app.get(AlarmHandler).announce({ alarm, actions: [], followUp });

    await app.get(AlarmHandler).withdraw(alarms[0]!);
    await pass(12 * 3600);

    expect(subjectsTo(OWNER_EMAIL)).toEqual([expect.stringContaining('Ignored')]);
  });
});

describe('a link to acknowledge', () => {
  it('goes to no viewer, and is void if it is altered, after a day, or once its reader has left', async () => {
    const { offered, SMTP_URL } = await startMailServer();
    const { rig, app, sql, member, fire, pass } = await startNotifications({ SMTP_URL });
    let questions = 0;
    rig.operator.subscribe(subjects.question(AskLinkedAlarm.type), {
      callback: (_, request) => {
        questions++;
        request.respond('null');
      },
    });
    await member({ email: 'viewer@clinic.example' });
    const nurseId = await member({ email: NURSE }, 'operator');
    await fire({}, 'viewer@clinic.example', NURSE, OWNER_EMAIL);
    await pass();
    const tokenOf = (to: string) =>
      /#token=(\S+)/.exec(offered.find(({ address }) => address === to)!.text!)?.[1];
    /** Whether it gets as far as alerts. */
    async function isHonoured(token: string) {
      const before = questions;
      await expect(app.get(AlarmLinks).follow(token)).rejects.toMatchObject({ code: 'link_expired' });
      return questions > before;
    }

    expect(tokenOf('viewer@clinic.example')).toBeUndefined();
    expect(await isHonoured(tokenOf(NURSE)!)).toBe(true);
    expect(await isHonoured(tokenOf(NURSE)!.replace('.1', '.9'))).toBe(false);
    await sql`delete from members where user_id = ${nurseId}`;
    expect(await isHonoured(tokenOf(NURSE)!)).toBe(false);
    await pass(86_400);
    expect(await isHonoured(tokenOf(OWNER_EMAIL)!)).toBe(false);
  });
});
