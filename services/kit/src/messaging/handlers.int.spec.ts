import { Controller, Module } from '@nestjs/common';
import { defineEvent, type Recorded } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { createRig } from '../../test/rig.ts';
import { consumer, fill, producer, TankFilled } from '../../test/sample-services.ts';
import { newId } from '../context/ids.ts';
import type { Decider } from '../event-store/decider.ts';
import { EventStore } from '../event-store/event-store.ts';
import { OnEvent } from './handlers.ts';

const TankEmptied = defineEvent({
  type: 'devices.tank.emptied',
  summary: 'A tank was emptied.',
  data: z.object({ reason: z.string() }),
});

const emptying: Decider<null, { reason: string }, typeof TankEmptied> = {
  events: [TankEmptied],
  initialState: null,
  evolve: () => null,
  decide: (data) => [{ type: TankEmptied.type, data }],
};

@Controller()
class LevelHandler {
  readonly seen: unknown[] = [];

  @OnEvent(TankFilled, TankEmptied)
  note({ data }: Recorded<typeof TankFilled | typeof TankEmptied>) {
    this.seen.push(data);
  }
}

@Module({ controllers: [LevelHandler] })
class LevelModule {}

it('gives one method several types of event, each read by its own contract', async () => {
  const rig = await createRig();
  const source = await rig.start(producer);
  const follower = await rig.start({ ...consumer, module: LevelModule });

  await fill(source, newId(), 5);
  await source.app.get(EventStore).execute(emptying, { id: newId(), companyId: null }, { reason: 'leak' });

  await expect.poll(() => follower.app.get(LevelHandler).seen).toEqual([{ litres: 5 }, { reason: 'leak' }]);
});
