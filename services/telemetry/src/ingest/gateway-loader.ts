import { Injectable } from '@nestjs/common';
import { type Calibration, DEFAULT_RETENTION_DAYS } from '@valvur/contracts';
import { Database, EventFeeds } from '@valvur/kit';
import type { ZigbeeDevice } from '../decoding/decoded.ts';
import type { KnownGateway, KnownSensor } from './known-gateway.ts';

type GatewayRow = Omit<KnownGateway, 'sensors' | 'sensorIds' | 'zigbeeDevices'> & {
  devices: ZigbeeDevice[] | null;
};

interface SensorRow extends Omit<KnownSensor, 'series'> {
  key: string | null;
  calibrations: Calibration[];
  series: { id: number; kind: string; newestMicros: number }[] | null;
}

/** Reads what ingest must know of gateways. */
@Injectable()
export class GatewayLoader {
  private lastCatchUp: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
  ) {}

  /** Our copy may lag, so a code counts as unknown only after catching up, unless its gateway was deleted. */
  async withCodes(codes: string[]): Promise<KnownGateway[]> {
    const { sql } = this.database;
    const countKnown = async (): Promise<number> => {
      const known = await sql`
        select code from gateways where code = any(${codes}::text[])
        union select code from tombstones where code = any(${codes}::text[])`;
      return known.length;
    };
    const isAll = (count: number): boolean => count === codes.length;
    if (!isAll(await countKnown())) {
      // In turn: after a large import, partitions that caught up at once would each go through every event.
      const catchUp = this.lastCatchUp.then(() => this.feeds.upToDate('devices', countKnown, isAll));
      this.lastCatchUp = catchUp.catch(() => {});
      await catchUp;
    }

    const rows = await sql<GatewayRow[]>`
      select id, company_id, site_id, code, coalesce(days, ${DEFAULT_RETENTION_DAYS}) as retention_days, devices
      from gateways left join retentions using (company_id) left join zigbee_device_lists on gateway_id = id
      where code = any(${codes}::text[])`;
    const gateways = rows.map(({ devices, ...row }): KnownGateway => ({
      ...row,
      sensors: new Map(),
      sensorIds: new Set(),
      zigbeeDevices: devices ? new Map(devices.map((device) => [device.name, device])) : undefined,
    }));
    await this.loadSensors(gateways);
    return gateways;
  }

  /** Brings these gateways' sensors up to date, and keeps what was noted of their series meanwhile. */
  async loadSensors(gateways: KnownGateway[]): Promise<void> {
    const byId = new Map(gateways.map((gateway) => [gateway.id, gateway]));
    const remembered = new Map(
      gateways
        .flatMap(({ sensors }) => [...sensors.values()])
        .flatMap(({ series }) => [...series.values()])
        .map((series) => [series.id, series]),
    );
    const rows = await this.database.sql<SensorRow[]>`
      select id, gateway_id, key, category, calibrations, first_micros,
        (
          select json_agg(json_build_object('id', series.id, 'kind', kind, 'newestMicros', newest_micros))
          from series where sensor_id = sensors.id
        ) as series
      from sensors where gateway_id = any(${[...byId.keys()]}::uuid[])`;

    for (const gateway of gateways) gateway.sensors.clear();
    for (const { key, calibrations, series, ...row } of rows) {
      const sensor: KnownSensor = { ...row, series: new Map() };
      for (const { id, kind, newestMicros } of series ?? []) {
        const noted = remembered.get(id) ?? { newestMicros, markedHour: 0, lastValue: undefined };
        const calibration = calibrations.find((candidate) => candidate.kind === kind);
        sensor.series.set(kind, { ...noted, id, calibration });
      }
      const gateway = byId.get(row.gatewayId);
      gateway?.sensorIds.add(row.id);
      if (key !== null) gateway?.sensors.set(key, sensor);
    }
  }
}
