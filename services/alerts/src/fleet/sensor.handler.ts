import { Controller } from '@nestjs/common';
import {
  defaultSensorInterval,
  type Recorded,
  SensorChanged,
  SensorDiscovered,
  SensorKindsAdded,
  SensorMerged,
  type SensorSource,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { RuleService } from '../rules/rule.service.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { WatchKeeper } from '../watches/watch-keeper.ts';

/** A sensor's first readings come before the word of it. It is watched from them on, however late we hear. */
function firstHeardBy(eventTime: string): Date {
  return new Date(Date.parse(eventTime) - 60_000);
}

/** Keeps our copy of sensors, and the watches on them. */
@Controller()
export class SensorHandler {
  constructor(
    private readonly database: Database,
    private readonly turns: CompanyTurns,
    private readonly keeper: WatchKeeper,
    private readonly rules: RuleService,
  ) {}

  @OnEvent(SensorDiscovered)
  copy({ aggregateId: id, companyId, time, data }: Recorded<typeof SensorDiscovered>): Promise<void> {
    const { gatewayId, name, source, kinds } = data;
    const dialect = source === 'tasmota-zigbee' ? 'tasmota' : source;
    // It only adds watches, so it need not keep the evaluator out. A new fleet brings thousands of these.
    return this.turns.sharing([companyId], async () => {
      const [{ isWatched, isRetyped }] = await this.database.sql<
        [{ isWatched: boolean; isRetyped: boolean }]
      >`
        with typed as (
          update gateways set dialect = ${dialect}
          where id = ${gatewayId} and coalesce(dialect, 'senml') = 'senml' and dialect is distinct from ${dialect}
          returning id
        ),
        copied as (
          insert into sensors (id, company_id, gateway_id, name, source, kinds, default_interval_seconds)
          values (${id}, ${companyId}, ${gatewayId}, ${name}, ${source}, ${kinds}::text[], ${defaultSensorInterval(source, kinds)})
        )
        select exists (select from typed) as is_retyped, exists (
          select from rules where company_id = ${companyId} and scope <> 'sensor' and kind = any(${kinds}::text[])
        ) as is_watched`;
      if (isWatched) await this.keeper.followGateway(companyId, gatewayId, firstHeardBy(time));
      if (isRetyped) await this.keeper.refresh('gateway_id', gatewayId);
    });
  }

  @OnEvent(SensorKindsAdded)
  addKinds({ aggregateId: id, companyId, time, data }: Recorded<typeof SensorKindsAdded>): Promise<void> {
    return this.turns.alone(companyId, async () => {
      const [sensor] = await this.database.sql<
        { gatewayId: string; source: SensorSource; kinds: string[] }[]
      >`
        update sensors set kinds = kinds || ${data.kinds}::text[] where id = ${id} returning gateway_id, source, kinds`;
      if (!sensor) return;
      await this.database.update('sensors', id, {
        defaultIntervalSeconds: defaultSensorInterval(sensor.source, sensor.kinds),
      });
      await this.keeper.followGateway(companyId, sensor.gatewayId, firstHeardBy(time));
    });
  }

  @OnEvent(SensorChanged)
  change({ aggregateId: id, companyId, data }: Recorded<typeof SensorChanged>): Promise<void> {
    const { name, hidden, expectedIntervalSeconds } = data;
    return this.turns.sharing([companyId], async () => {
      await this.database.update('sensors', id, { name, hidden, expectedIntervalSeconds });
      await this.keeper.refresh('sensor_id', id);
    });
  }

  @OnEvent(SensorMerged)
  merge({ aggregateId: id, companyId, data }: Recorded<typeof SensorMerged>): Promise<void> {
    return this.turns.alone(companyId, async () => {
      await this.rules.moveAll(companyId, id, data.intoId);
      const [merged] = await this.database.sql<
        { gatewayId: string }[]
      >`delete from sensors where id = ${id} returning gateway_id`;
      if (!merged) return;
      await this.database.sql`update merged_sensors set into_id = ${data.intoId} where into_id = ${id}`;
      await this.database.insert('merged_sensors', { mergedId: id, intoId: data.intoId, ...merged });
      await this.keeper.followGateway(companyId, merged.gatewayId);
    });
  }
}
