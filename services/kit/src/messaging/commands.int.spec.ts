import { describe, expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { consumer, Faults, FillTank, producer } from '../../test/sample-services.ts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { CommandOutbox } from './command-outbox.ts';

async function startBoth() {
  const rig = await createRig();
  const receiver = await rig.start(producer);
  const sender = await rig.start(consumer);
  const tank = newId();
  const { sql } = rig.databaseOf('devices');
  return {
    rig,
    receiver,
    sender,
    tank,
    send: (litres: number) => sender.app.get(CommandOutbox).send(FillTank, { id: tank, litres }),
    level: async () => (await sql`select litres from tanks`)[0]?.litres,
    outbox: () => sender.database.sql`select from command_outbox`,
  };
}

describe('durable commands', () => {
  it("go out only if the sender's transaction commits, and are forgotten once handled", async () => {
    const { receiver, sender, send, level, outbox } = await startBoth();
    const abandoned = sender.database.transaction(async () => {
      await send(50);
      throw new Error('Changed its mind');
    });
    await expect(abandoned).rejects.toThrow('Changed its mind');

    await workContext.run({ correlationId: 'request-1' }, () => send(1));

    await expect.poll(outbox).toHaveLength(0);
    expect(await level()).toBe(1);
    expect(await receiver.database.sql`select correlation_id from events`).toEqual([
      { correlationId: 'request-1' },
    ]);
  });

  it('take effect once, however often they arrive', async () => {
    const { rig, tank, send, level } = await startBoth();
    await send(1);
    await expect.poll(level).toBe(1);
    const command = { id: newId(), type: FillTank.type, correlationId: 'c', data: { id: tank, litres: 10 } };

    await rig.jetstream.publish('cmd.devices.fill-tank', JSON.stringify(command));
    await rig.jetstream.publish('cmd.devices.fill-tank', JSON.stringify(command));
    await send(2);

    await expect.poll(level).toBe(13);
  });

  it("of one company go ahead of another company's storm, which keeps its own order", async () => {
    const { receiver, sender, tank, level } = await startBoth();
    const [stormy, quiet] = [newId(), newId()];
    const send = (correlationId: string, companyId: string) =>
      workContext.run({ correlationId }, () =>
        sender.app.get(CommandOutbox).send(FillTank, { id: tank, litres: 1 }, companyId),
      );
    const storm = Array.from({ length: 80 }, (_, count) => `storm-${count}`);

    await sender.database.transaction(async () => {
      for (const name of storm) await send(name, stormy);
      await send('quiet', quiet);
    });

    await expect.poll(level).toBe(81);
    const handled = await receiver.database.sql`select correlation_id from events order by position`;
    expect(handled.map(({ correlationId }) => correlationId)).toEqual(storm.toSpliced(32, 0, 'quiet'));
  });

  it('are retried after a failure', async () => {
    const { receiver, send, level } = await startBoth();
    let failuresLeft = 1;
    receiver.app.get(Faults).after = () => {
      if (failuresLeft-- > 0) throw new Error('Not yet');
    };

    await send(5);

    await expect.poll(level).toBe(5);
    expect(failuresLeft).toBe(-1);
  });

  it('become dead letters if they do not fit their contract', async () => {
    const { rig, send, level } = await startBoth();

    await send('plenty' as never);
    await send(2);

    await expect.poll(level).toBe(2);
    await expect
      .poll(() => rig.messagesIn('DEAD_LETTERS_DEVICES'))
      .toMatchObject([{ source: 'COMMANDS_DEVICES', error: expect.stringContaining('litres') }]);
  });

  it('survive a wiped broker while their receiver is down', async () => {
    const { rig, receiver, send, level, outbox } = await startBoth();
    await send(1);
    await expect.poll(outbox).toHaveLength(0);
    await receiver.stop();
    await send(7);
    await expect.poll(() => rig.messagesIn('COMMANDS_DEVICES')).toHaveLength(1);

    await rig.nats.restart({ wipe: true });
    await rig.start(producer);

    await expect.poll(level).toBe(8);
  });
});
