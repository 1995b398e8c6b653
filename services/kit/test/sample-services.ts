import { Controller, Injectable, Module } from '@nestjs/common';
import { type CommandData, defineCommand, defineEvent, type Recorded } from '@valvur/contracts';
import { z } from 'zod';
import {
  Database,
  type Decider,
  defineProjection,
  DomainError,
  EventStore,
  OnCommand,
  OnEvent,
  type RunningService,
  StatefulConfig,
  type StatefulService,
} from '../src/index.ts';

// Two sample services about water tanks. They borrow real services' names for their roles and NATS users.

export const TankFilled = defineEvent({
  type: 'devices.tank.filled',
  summary: 'Version 1 counted gallons.',
  data: z.object({ litres: z.number() }),
  upcasters: [({ gallons }) => ({ litres: Number(gallons) * 4 })],
});

export const FillTank = defineCommand({
  type: 'devices.fill-tank',
  summary: 'Fill a tank.',
  data: z.object({ id: z.uuid(), litres: z.number() }),
});

export const TANK_CAPACITY = 100;

export const tankDecider: Decider<number, { litres: number }, typeof TankFilled> = {
  events: [TankFilled],
  initialState: 0,
  evolve: (level, event) => level + event.data.litres,
  decide({ litres }, level) {
    if (level + litres > TANK_CAPACITY) throw new DomainError('invalid_request', 'The tank would overflow');
    return [{ type: TankFilled.type, data: { litres } }];
  },
};

const tankProjection = defineProjection({
  tables: ['tanks'],
  events: [TankFilled],
  apply: ({ aggregateId, data }, { sql }) => sql`
    insert into tanks values (${aggregateId}, ${data.litres})
    on conflict (id) do update set litres = tanks.litres + excluded.litres`,
});

export function fill(service: RunningService, id: string, litres: number, companyId: string | null = null) {
  return service.app.get(EventStore).execute(tankDecider, { id, companyId }, { litres });
}

/** Lets a test make a handler fail after it has written. */
@Injectable()
export class Faults {
  after: (litres: number) => void = () => undefined;
}

@Controller()
class FillHandler {
  constructor(
    private readonly store: EventStore,
    private readonly faults: Faults,
  ) {}

  @OnCommand(FillTank)
  async fill({ id, litres }: CommandData<typeof FillTank>) {
    await this.store.execute(tankDecider, { id, companyId: null }, { litres });
    this.faults.after(litres);
  }
}

@Module({ controllers: [FillHandler], providers: [Faults] })
export class ProducerModule {}

export const producer: StatefulService = {
  name: 'devices',
  config: StatefulConfig,
  module: ProducerModule,
  migrations: [
    { name: 'tanks', sql: 'create table tanks (id uuid primary key, litres int check (litres >= 0))' },
  ],
  projections: [tankProjection],
};

@Controller()
class SeenHandler {
  constructor(
    private readonly database: Database,
    private readonly faults: Faults,
  ) {}

  @OnEvent(TankFilled)
  async note({ data }: Recorded<typeof TankFilled>) {
    await this.database.sql`insert into seen (litres) values (${data.litres})`;
    this.faults.after(data.litres);
  }
}

@Module({ controllers: [SeenHandler], providers: [Faults] })
class ConsumerModule {}

export const consumer: StatefulService = {
  name: 'telemetry',
  config: StatefulConfig,
  module: ConsumerModule,
  migrations: [{ name: 'seen', sql: 'create table seen (place serial, litres int)' }],
  projections: [],
};

/** The litres of each event that the consumer has handled, in order. */
export async function seenBy({ database }: { database: Database }) {
  const rows = await database.sql<{ litres: number }[]>`select litres from seen order by place`;
  return rows.map(({ litres }) => litres);
}
