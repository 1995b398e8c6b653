import { Injectable } from '@nestjs/common';
import type { ChangeSensor, CommandData, FollowRename, RecordSensors, Sensor } from '@valvur/contracts';
import { Database, DomainError, EventStore, invalidField, type Member } from '@valvur/kit';
import { GatewayQueries } from '../gateways/gateway-queries.ts';
import { SensorQueries } from './sensor-queries.ts';
import { type SensorCommand, sensorDecider } from './sensor.decider.ts';

/** Each change holds the sensor's gateway, so none can follow the gateway's deletion. */
@Injectable()
export class SensorService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly gateways: GatewayQueries,
    private readonly queries: SensorQueries,
  ) {}

  async record({ gatewayId, companyId, sensors }: CommandData<typeof RecordSensors>): Promise<void> {
    if (!(await this.gateways.hold(gatewayId))) return;
    for (const { id, ...sighting } of sensors) {
      await this.execute(id, companyId, { type: 'RecordSighting', gatewayId, ...sighting });
    }
  }

  async followRename({
    gatewayId,
    companyId,
    sensorId,
    key,
    twinId,
  }: CommandData<typeof FollowRename>): Promise<void> {
    if (!(await this.gateways.hold(gatewayId))) return;
    await this.execute(sensorId, companyId, { type: 'Rekey', key });
    if (twinId) await this.merge(twinId, sensorId, companyId);
  }

  change(caller: Member, id: string, change: ChangeSensor): Promise<Sensor> {
    return this.holding(caller, id, () => this.execute(id, caller.companyId, { type: 'Change', change }));
  }

  replace(caller: Member, id: string, successorId: string): Promise<Sensor> {
    return this.holding(caller, id, async ({ gatewayId }) => {
      const successor = await this.queries.get(caller, successorId);
      if (successorId === id || successor.gatewayId !== gatewayId) {
        throw invalidField('sensorId', 'Must be another sensor of the same gateway');
      }
      await this.merge(successorId, id, caller.companyId);
      // A correction belongs to the piece of hardware.
      await this.execute(id, caller.companyId, {
        type: 'Change',
        change: { calibrations: successor.calibrations },
      });
    });
  }

  private async merge(mergedId: string, intoId: string, companyId: string): Promise<void> {
    const { sql } = this.database;
    const make = await this.queries.makeOf(mergedId);
    if (!make) throw new DomainError('sensor_not_found');
    const { key, source, kinds, switchProperty } = make;
    const successor = { id: mergedId, key, source, kinds, switchProperty: switchProperty ?? undefined };
    await this.execute(mergedId, companyId, { type: 'MergeInto', intoId });
    await this.execute(intoId, companyId, { type: 'Replace', successor });
    await sql`delete from sensor_contacts where sensor_id = ${intoId}`;
    await sql`update sensor_contacts set sensor_id = ${intoId} where sensor_id = ${mergedId}`;
  }

  private holding(caller: Member, id: string, work: (sensor: Sensor) => Promise<void>): Promise<Sensor> {
    return this.database.transaction(async () => {
      const sensor = await this.queries.get(caller, id);
      await this.gateways.holdVisible(caller, sensor.gatewayId);
      await work(sensor);
      return this.queries.get(caller, id);
    });
  }

  private async execute(id: string, companyId: string, command: SensorCommand): Promise<void> {
    await this.store.execute(sensorDecider, { id, companyId }, command);
  }
}
