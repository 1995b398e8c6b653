import { appendFile, cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { jetstream } from '@nats-io/jetstream';
import { connect as connectNats } from '@nats-io/transport-node';
import { STATEFUL_SERVICES } from '@valvur/contracts';
import { acquirePostgres, run } from '@valvur/servers';
import {
  makeTempDir,
  natsOptionsOf,
  removeDir,
  startStack,
  type TestStack,
  VALVUR_BUNDLE,
} from '@valvur/testing';
import postgres from 'postgres';
import { afterAll, describe, expect, it } from 'vitest';
import { connect, inboxOf, logOf, signIn } from './test/customer.ts';

const dir = await makeTempDir('backup');
const backup = join(dir, 'backup');
let stack: TestStack;
afterAll(async () => {
  await stack?.stop();
  await removeDir(dir);
});

const ON_OWN_SERVERS = { DATABASE_URL: undefined };
const valvur = (...args: string[]) =>
  run(process.execPath, [VALVUR_BUNDLE, ...args], { env: ON_OWN_SERVERS });
const onStack = (...args: string[]) => valvur(...args, `--data-dir=${stack.dataDir}`);

async function query(text: string) {
  const sql = postgres(stack.info.databaseUrl, { max: 1 });
  return [...(await sql.unsafe(text).finally(() => sql.end()))];
}

describe('a backup taken under load', () => {
  it(
    'restores into an empty stack that carries on, and sends nothing again',
    { timeout: 300_000 },
    async () => {
      // With the demo, every service has events.
      stack = await startStack({ demo: true, env: ON_OWN_SERVERS });
      const before = await signIn(stack);
      const { accounts } = stack.info;
      const open = await before.fridge();
      const { id: ruleId } = await before.create('rules', open.rule);
      await open.report(9);
      await expect.poll(open.mail).toHaveLength(1);
      const [alarm] = await before.list(`alarms?ruleId=${ruleId}`);
      await expect
        .poll(() => before.list(`deliveries?alarmId=${alarm.id}`))
        .toContainEqual(expect.objectContaining({ to: open.rule.actions[0]!.to, state: 'accepted' }));
      await before.call('POST', '/storage/v1/bucket', { name: 'plans' });
      await before.call('POST', '/storage/v1/object/plans/floor.json', { rooms: 3 });

      // Its alarms come and go all through the backup.
      const busy = await before.fridge();
      await before.create('rules', busy.rule);
      let isDone = false;
      const load = (async () => {
        for (let round = 0; !isDone; round++) {
          await busy.report(round % 8 < 4 ? 9 : 5);
          await before.register(`Sample ${round}`);
        }
      })();
      await expect.poll(async () => (await busy.mail()).length).toBeGreaterThan(0);
      await onStack('backup', backup).finally(() => (isDone = true));
      await load;
      await stack.stop();

      const dataDir = join(dir, 'restored');
      await valvur('restore', backup, `--data-dir=${dataDir}`);
      expect(await readdir(dataDir)).not.toContain('nats');
      const sentInBackup = await sentDeliveries();
      stack = await startStack({ dataDir, env: ON_OWN_SERVERS });

      const after = await signIn(stack, accounts.customer);
      expect((await after.call('GET', '/storage/v1/object/plans/floor.json')).body).toEqual({ rooms: 3 });
      const client = await connect(open.gateway, { port: stack.info.mqttPort });
      const report = (Temperature: number) =>
        client.publishAsync(
          `tele/${open.gateway.code}/SENSOR`,
          JSON.stringify({ DS18B20: { Temperature } }),
          { qos: 1 },
        );
      await report(10);
      await expect.poll(() => after.list(`readings?gatewayId=${open.gateway.id}`)).toHaveLength(3);
      expect(await after.list(`alarms?ruleId=${ruleId}`)).toMatchObject([{ state: 'firing' }]);

      await report(4);
      await expect.poll(() => after.list(`alarms?ruleId=${ruleId}`)).toMatchObject([{ state: 'resolved' }]);
      const [{ to }] = open.rule.actions;
      await expect.poll(() => inboxOf(stack, to)).toHaveLength(1);
      await expect.poll(() => query('select from alerts.command_outbox')).toEqual([]);
      expect(await inboxOf(stack, to)).toMatchObject([
        { subject: expect.stringMatching(/^(Resolved|Sona erdi)/) },
      ]);
      const attempted = logOf(stack, 'notifications').map(({ deliveryId }) => deliveryId);
      expect(sentInBackup.length).toBeGreaterThan(1);
      expect(sentInBackup.filter((id) => attempted.includes(id))).toEqual([]);
    },
  );

  it.each(STATEFUL_SERVICES)("has %s's read models just as its events make them", async (service) => {
    const lines = (await onStack('rebuild', service)).split('\n');

    expect(lines.filter((line) => !line.endsWith('the same as before'))).toEqual([]);
    expect(lines.filter((line) => !line.includes(': 0 rows'))).not.toEqual([]);
  });

  it('is refused where it would overwrite, or if it is damaged or unfinished', async () => {
    const damaged = join(dir, 'damaged');
    await cp(backup, damaged, { recursive: true });
    await appendFile(join(damaged, 'database.dump'), 'x');
    const restore = (from: string) => valvur('restore', from, `--data-dir=${join(dir, 'never')}`);

    await expect(onStack('backup', backup)).rejects.toThrow('is not empty');
    await expect(onStack('restore', backup)).rejects.toThrow('is not empty');
    await expect(restore(damaged)).rejects.toThrow('database.dump is missing or damaged');
    await expect(restore(join(backup, 'keys'))).rejects.toThrow('is not a finished backup');
    expect(await readdir(dir)).not.toContain('never');
  });
});

describe('valvur rebuild --check', () => {
  it('fails on a read model that was tampered with', async () => {
    await query(`update alerts.rules set name = 'Tampered'`);

    await expect(onStack('rebuild', 'alerts', '--check')).rejects.toThrow('differ from the events');
    await onStack('rebuild', 'alerts');
    expect(await query(`select from alerts.rules where name = 'Tampered'`)).toEqual([]);
  });
});

describe('valvur dead-letters', () => {
  it('lists, shows, retries and discards', async () => {
    const nats = await connectNats(natsOptionsOf(stack.info.natsUrl));
    const client = jetstream(nats);
    await client.publish('cmd.notifications.nonsense', 'not json');
    await expect
      .poll(() => onStack('dead-letters', 'list'))
      .toMatch(/^notifications:1\t.+\tCOMMANDS_NOTIFICATIONS\t.*does not fit/);
    const data = { kind: 'password_changed', channel: 'email', to: 'late@clinic.example', language: 'en' };
    const message = JSON.stringify({
      id: crypto.randomUUID(),
      type: 'notifications.send-account-message',
      correlationId: 'sample',
      data,
    });
    const letter = {
      source: 'COMMANDS_NOTIFICATIONS',
      message,
      error: 'Mended since',
      attempts: 1,
      at: new Date().toISOString(),
    };
    await client.publish('dead.notifications', JSON.stringify(letter));
    await nats.close();

    expect(JSON.parse(await onStack('dead-letters', 'show', 'notifications:2'))).toMatchObject(letter);
    await expect(onStack('dead-letters', 'retry', 'notifications')).rejects.toThrow('1 of 2 failed again');
    await expect.poll(() => inboxOf(stack, data.to)).toHaveLength(1);
    await expect(onStack('dead-letters', 'show', 'notifications:2')).rejects.toThrow(
      "nor a dead letter's id",
    );
    await onStack('dead-letters', 'discard', 'notifications:1');
    expect(await onStack('dead-letters', 'list')).toBe('');
  });
});

/** Read from the dump itself, before any service has run on it. */
async function sentDeliveries() {
  const source = await acquirePostgres();
  const program = source.kind === 'local' ? join(source.binDir, 'pg_restore') : 'pg_restore';
  const flags = ['--data-only', '--schema=notifications', '--table=deliveries', '--file=-'];
  const rows = (await run(program, [...flags, join(backup, 'database.dump')])).split('\n');
  return rows.filter((row) => /\t(accepted|delivered)\t/.test(row)).map((row) => row.split('\t')[0]);
}
