import { Inject, Injectable } from '@nestjs/common';
import { RecordSensors, type SightedSensor } from '@valvur/contracts';
import { CommandOutbox, CONFIG, Database } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import type { DecodedReading } from '../decoding/decoded.ts';
import { GatewayLoader } from './gateway-loader.ts';
import type { KnownGateway } from './known-gateway.ts';
import { newSeriesOf } from './new-series.ts';
import type { Heard } from './screening.ts';

/** Keeps a command well inside one NATS message, even with the longest names. */
const SENSORS_PER_COMMAND = 25;

/** Gives readings their series. Only a sensor or kind that is new costs a query. */
@Injectable()
export class SeriesRegister {
  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly database: Database,
    private readonly loader: GatewayLoader,
    private readonly outbox: CommandOutbox,
  ) {}

  /** Brings the gateways up to date with every reading in these messages. */
  async learn(messages: Heard[]): Promise<void> {
    const sightings = this.sightingsIn(messages);
    if (sightings.size === 0) return;
    const heardAt = new Map(
      messages.flatMap((it) => (it.type === 'uplink' ? [[it.gateway, it.arrivalMicros]] : [])),
    );
    await this.database.transaction(() => this.create(sightings, heardAt));
    await this.loader.loadSensors([...sightings.keys()]);
  }

  private sightingsIn(messages: Heard[]): Map<KnownGateway, SightedSensor[]> {
    const strangers = new Map<KnownGateway, DecodedReading[]>();
    for (const message of messages) {
      if (message.type !== 'uplink') continue;
      const { gateway, decoded } = message;
      for (const reading of decoded.readings) {
        if (gateway.sensors.get(reading.sensor.key)?.series.has(reading.kind)) continue;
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
  private async create(
    sightings: Map<KnownGateway, SightedSensor[]>,
    heardAt: Map<KnownGateway, number>,
  ): Promise<void> {
    const sighted = [...sightings].flatMap(([gateway, sensors]) =>
      sensors.map((sensor) => ({ ...sensor, gatewayId: gateway.id, micros: heardAt.get(gateway) ?? 0 })),
    );
    await this.database.sql`
      with sighted as (
        select * from jsonb_to_recordset(${this.database.json(sighted)})
          as sensor (id uuid, key text, name text, kinds text[], "gatewayId" uuid, micros bigint)
      ),
      new_sensors as (
        insert into sensors (id, gateway_id, key, name, first_micros)
        select id, "gatewayId", key, name, micros from sighted
        on conflict (id) do nothing
      )
      insert into series (gateway_id, sensor_id, kind) select "gatewayId", id, unnest(kinds) from sighted
      on conflict do nothing`;
    for (const [{ id: gatewayId, companyId }, sensors] of sightings) {
      for (let start = 0; start < sensors.length; start += SENSORS_PER_COMMAND) {
        const some = sensors.slice(start, start + SENSORS_PER_COMMAND);
        await this.outbox.send(RecordSensors, { gatewayId, companyId, sensors: some });
      }
    }
  }
}
