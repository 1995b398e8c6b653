import { Controller } from '@nestjs/common';
import {
  type Recorded,
  SensorChanged,
  SensorDiscovered,
  SensorKindsAdded,
  SensorReplaced,
  ZONE_ALARM_KINDS,
  ZONE_STATUS,
  zoneAlarmOf,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { MeterChanges } from '../history/meter-changes.ts';
import { ReportService } from '../reports/saved/report.service.ts';
import { type Cleanup, GatewayChanges } from './gateway-changes.ts';

/** Takes over what devices and its users decide about a sensor. */
@Controller()
export class SensorHandler {
  constructor(
    private readonly database: Database,
    private readonly changes: GatewayChanges,
    private readonly meters: MeterChanges,
    private readonly reports: ReportService,
  ) {}

  @OnEvent(SensorDiscovered)
  async categorise({ aggregateId: id, data }: Recorded<typeof SensorDiscovered>): Promise<void> {
    await this.database.update('sensors', id, { category: data.category, source: data.source });
    if (data.kinds.includes(ZONE_STATUS)) await this.announce(id);
  }

  @OnEvent(SensorKindsAdded)
  async addKinds({ aggregateId: id, data }: Recorded<typeof SensorKindsAdded>): Promise<void> {
    await this.database.update('sensors', id, { category: data.category });
    for (const kind of data.kinds) if (ZONE_ALARM_KINDS.includes(kind)) await this.startZoneSeries(id, kind);
    await this.announce(id);
  }

  @OnEvent(SensorChanged)
  async change({ aggregateId: id, data }: Recorded<typeof SensorChanged>): Promise<void> {
    if (data.calibrations) await this.meters.noteRescaling(id, data.calibrations);
    const calibrations = data.calibrations && this.database.json(data.calibrations);
    const { name, category, expectedIntervalSeconds } = data;
    await this.database.update('sensors', id, { name, category, expectedIntervalSeconds, calibrations });
    await this.announce(id);
  }

  @OnEvent(SensorReplaced)
  async replace({ aggregateId: id, companyId, data }: Recorded<typeof SensorReplaced>): Promise<void> {
    // Ours, not the event's: Zigbee2MQTT may have renamed it meanwhile.
    const [merged] = await this.database.sql<{ key: string | null }[]>`
      select key from sensors where id = ${data.mergedId} for update`;
    await this.database.update('sensors', data.mergedId, { key: null });
    await this.database.update('sensors', id, { key: merged?.key ?? undefined, source: data.source });
    await this.reports.follow(companyId, new Map([[data.mergedId, id]]));
    await this.meters.noteReplacement(id);
    await this.announce(id, { type: 'merge', sensorId: data.mergedId, intoId: id });
  }

  /** A sensor that has just been given its category may not speak for hours, so its last word is read anew. */
  private async startZoneSeries(sensorId: string, kind: string): Promise<void> {
    const { sql } = this.database;
    const [zone] = await sql<{ gatewayId: string; micros: number; value: number }[]>`
      select gateway_id, to_micros(at) as micros, value
      from series
        cross join lateral (select at, value from readings where series_id = id order by at desc limit 1) as newest
      where sensor_id = ${sensorId} and kind = ${ZONE_STATUS}`;
    if (!zone) return;
    await sql`
      with started as (
        insert into series (gateway_id, sensor_id, kind) values (${zone.gatewayId}, ${sensorId}, ${kind})
        on conflict do nothing
        returning id
      ),
      stored as (
        insert into readings (series_id, at, value)
        select id, from_micros(${zone.micros}), ${zoneAlarmOf(zone.value)} from started
        returning series_id, at
      )
      insert into stale_hours select series_id, date_trunc('hour', at) from stored`;
  }

  private announce(sensorId: string, cleanup?: Cleanup): Promise<void> {
    return this.changes.announce(
      this.database.sql`id = (select gateway_id from sensors where id = ${sensorId})`,
      cleanup,
    );
  }
}
