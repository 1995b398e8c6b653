import { Injectable } from '@nestjs/common';
import { Clock, Database, DomainError, EventFeeds, type Member } from '@valvur/kit';

/** A sensor's first value can reach a client a moment before devices itself has heard of the sensor. */
const PATIENCE_MS = [100, 400];

export interface SensorCopy {
  gatewayId: string;
  kinds: string[];
}

@Injectable()
export class SensorCopies {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
    private readonly clock: Clock,
  ) {}

  /** The company's sensor, provided that it reports the kind: a rule on any other would never fire. */
  async reporting(caller: Member, sensorId: string, kind: string): Promise<SensorCopy> {
    const reportsKind = (sensor?: SensorCopy): boolean => sensor?.kinds.includes(kind) ?? false;
    const find = (): Promise<SensorCopy | undefined> =>
      this.feeds.upToDate('devices', () => this.find(caller, sensorId), reportsKind);

    let sensor = await find();
    for (const ms of PATIENCE_MS) {
      if (reportsKind(sensor)) break;
      await this.clock.sleep(ms);
      sensor = await find();
    }

    if (!sensor) throw new DomainError('sensor_not_found');
    if (!reportsKind(sensor)) {
      const message = `The sensor reports ${sensor.kinds.join(', ')}`;
      throw new DomainError('kind_not_reported', message, [{ path: 'kind', message }]);
    }
    return sensor;
  }

  /** Until the transaction ends the sensor is neither merged nor deleted, which would leave a new rule behind. */
  async hold(sensorId: string): Promise<void> {
    const held = await this.database.sql`select from sensors where id = ${sensorId} for key share`;
    if (held.length === 0) throw new DomainError('sensor_not_found');
  }

  private async find(caller: Member, id: string): Promise<SensorCopy | undefined> {
    const [sensor] = await this.database.sql<SensorCopy[]>`
      select gateway_id, kinds from sensors join gateways on gateways.id = gateway_id
      where sensors.id = ${id} ${this.database.andVisibleTo(caller, 'gateways')}`;
    return sensor;
  }
}
