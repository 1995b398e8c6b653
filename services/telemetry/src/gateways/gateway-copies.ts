import { Injectable } from '@nestjs/common';
import { Database, DomainError, EventFeeds, type Member } from '@valvur/kit';

export interface SeriesRef {
  id: number;
  gatewayCode: string;
}

/** Checks ids against our copy of devices' gateways. It may lag, so one is unknown only after catching up. */
@Injectable()
export class GatewayCopies {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
  ) {}

  async assertVisible(caller: Member, id: string): Promise<void> {
    const find = async (): Promise<boolean> => {
      const found = await this.database
        .sql`select from gateways where id = ${id} ${this.database.andVisibleTo(caller, 'gateways')}`;
      return found.length > 0;
    };
    if (!(await this.feeds.upToDate('devices', find, Boolean))) throw new DomainError('gateway_not_found');
  }

  /** Undefined if the sensor has never reported the kind. */
  async seriesOf(caller: Member, sensorId: string, kind: string): Promise<SeriesRef | undefined> {
    const find = async (): Promise<{ id: number | null; gatewayCode: string } | undefined> => {
      const [found] = await this.database.sql<{ id: number | null; gatewayCode: string }[]>`
        select series.id, code as gateway_code
        from sensors
          join gateways on gateways.id = sensors.gateway_id
          left join series on sensor_id = sensors.id and kind = ${kind}
        where sensors.id = ${sensorId} and key is not null ${this.database.andVisibleTo(caller, 'gateways')}`;
      return found;
    };
    const found = await this.feeds.upToDate('devices', find, (sensor) => Boolean(sensor?.id));
    if (!found) throw new DomainError('sensor_not_found');
    return found.id === null ? undefined : { id: found.id, gatewayCode: found.gatewayCode };
  }
}
