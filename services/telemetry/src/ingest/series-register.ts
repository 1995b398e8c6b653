import { Inject, Injectable } from '@nestjs/common';
import { RecordSensors, type SightedSensor } from '@valvur/contracts';
import { CommandOutbox, CONFIG, Database } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import type { DecodedReading } from '../decoding/decoded.ts';
import { GatewayCopies } from '../gateways/gateway-copies.ts';
import type { KnownGateway } from './known-gateway.ts';
import { newSeriesOf } from './new-series.ts';
import type { Uplink } from './raw-message.ts';

/** Keeps a command well inside one NATS message, even with the longest names. */
const SENSORS_PER_COMMAND = 25;

interface SeriesRow {
  id: number;
  gatewayId: string;
  sensorId: string;
  sensorKey: string;
  kind: string;
}

/** Gives readings their series. Only a gateway, sensor or kind that is new to the partition costs a query. */
@Injectable()
export class SeriesRegister {
  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly database: Database,
    private readonly copies: GatewayCopies,
    private readonly outbox: CommandOutbox,
  ) {}

  /** Brings `gateways`, which is by code, up to date with everything in these uplinks. */
  async learn(gateways: Map<string, KnownGateway>, uplinks: Uplink[]): Promise<void> {
    const newCodes = new Set(uplinks.map(({ code }) => code).filter((code) => !gateways.has(code)));
    if (newCodes.size > 0) {
      const copies = await this.copies.withCodes([...newCodes]);
      const found = copies.map((copy): KnownGateway => ({ ...copy, sensors: new Map() }));
      await this.loadSeries(found);
      for (const gateway of found) gateways.set(gateway.code, gateway);
    }

    const sightings = this.sightingsIn(gateways, uplinks);
    if (sightings.size === 0) return;
    await this.database.transaction(async () => {
      for (const [gateway, sensors] of sightings) await this.createSeries(gateway, sensors);
    });
    await this.loadSeries([...sightings.keys()]);
  }

  private sightingsIn(
    gateways: Map<string, KnownGateway>,
    uplinks: Uplink[],
  ): Map<KnownGateway, SightedSensor[]> {
    const strangers = new Map<KnownGateway, DecodedReading[]>();
    for (const { code, decoded } of uplinks) {
      const gateway = gateways.get(code);
      if (!gateway) continue;
      for (const reading of decoded.readings) {
        if (gateway.sensors.get(reading.sensor)?.series.has(reading.kind)) continue;
        if (!strangers.has(gateway)) strangers.set(gateway, []);
        strangers.get(gateway)?.push(reading);
      }
    }
    const limits = {
      maxSensors: this.config.MAX_SENSORS_PER_GATEWAY,
      maxKinds: this.config.MAX_KINDS_PER_SENSOR,
    };
    const sightings = new Map<KnownGateway, SightedSensor[]>();
    for (const [gateway, readings] of strangers) {
      const sensors = newSeriesOf(gateway, readings, limits);
      if (sensors.length > 0) sightings.set(gateway, sensors);
    }
    return sightings;
  }

  /** The series and the word to devices commit together, so no sensor stays unannounced. */
  private async createSeries(
    { id: gatewayId, companyId }: KnownGateway,
    sensors: SightedSensor[],
  ): Promise<void> {
    await this.database.sql`
      insert into series (company_id, gateway_id, sensor_id, sensor_key, kind)
      select ${companyId}, ${gatewayId}, id, key, unnest(kinds)
      from jsonb_to_recordset(${this.database.json(sensors)}) as sensor (id uuid, key text, kinds text[])
      on conflict do nothing`;
    for (let start = 0; start < sensors.length; start += SENSORS_PER_COMMAND) {
      const some = sensors.slice(start, start + SENSORS_PER_COMMAND);
      await this.outbox.send(RecordSensors, { gatewayId, companyId, sensors: some });
    }
  }

  private async loadSeries(gateways: KnownGateway[]): Promise<void> {
    const byId = new Map(gateways.map((gateway) => [gateway.id, gateway]));
    const rows = await this.database.sql<SeriesRow[]>`
      select id, gateway_id, sensor_id, sensor_key, kind from series
      where gateway_id = any(${[...byId.keys()]}::uuid[])`;
    for (const { id, gatewayId, sensorId, sensorKey, kind } of rows) {
      const sensors = byId.get(gatewayId)?.sensors;
      const sensor = sensors?.get(sensorKey) ?? { id: sensorId, series: new Map<string, number>() };
      sensor.series.set(kind, id);
      sensors?.set(sensorKey, sensor);
    }
  }
}
