import { Injectable } from '@nestjs/common';
import { AskHistory, type RuleDetails } from '@valvur/contracts';
import {
  Clock,
  Database,
  DomainError,
  EventFeeds,
  invalidField,
  isOutage,
  type Member,
  Questions,
  reachesSite,
  type SqlFragment,
} from '@valvur/kit';

/** A sensor's first value can reach a client a moment before devices itself has heard of the sensor. */
const PATIENCE_MS = [100, 400];
/** Devices takes new sensors in turn, so after a gateway that brought many, the moment can be long. */
const BACKLOG_PATIENCE_MS = Array<number>(16).fill(500);
/** A reading may be dated this far ahead. */
const MAX_AHEAD_MS = 60_000;

/** What a rule or a maintenance window is about. */
export type Target = Pick<RuleDetails, 'scope' | 'sensorId' | 'gatewayId' | 'siteId'>;

export interface SensorCopy {
  name: string;
  gatewayId: string;
  kinds: string[];
}

/** With only its own scope's id. */
export function narrowed({ scope, sensorId, gatewayId, siteId }: Target): Target {
  return {
    scope,
    sensorId: scope === 'sensor' ? sensorId : null,
    gatewayId: scope === 'gateway' ? gatewayId : null,
    siteId: scope === 'site' ? siteId : null,
  };
}

@Injectable()
export class Targets {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
    private readonly questions: Questions,
    private readonly clock: Clock,
  ) {}

  /** Call outside the company's turn: it may wait for other services' events. */
  async assertReachable(caller: Member, target: Target, kind: string | null = null): Promise<void> {
    const { scope } = target;
    if (scope === 'company') {
      if (caller.siteIds)
        throw new DomainError('forbidden', 'Only a member of every site can choose the whole company');
      return;
    }
    const id = target[`${scope}Id`];
    if (id === null) throw invalidField(`${scope}Id`, `Is needed for the scope "${scope}"`);
    if (scope === 'sensor') return this.assertReports(caller, id, kind, 'kind');

    const find = (): Promise<boolean> => this.exists(caller, target);
    const exists = await this.feeds.upToDate(scope === 'site' ? 'identity' : 'devices', find, Boolean);
    if (!exists) throw new DomainError(`${scope}_not_found`);
  }

  /** A rule on any other kind would never fire. */
  async assertReports(caller: Member, sensorId: string, kind: string | null, path: string): Promise<void> {
    const isEnough = (sensor?: SensorCopy): boolean =>
      sensor !== undefined && (kind === null || sensor.kinds.includes(kind));
    const find = (): Promise<SensorCopy | undefined> =>
      this.feeds.upToDate('devices', () => this.sensor(caller, sensorId), isEnough);

    let sensor = await find();
    const waitFor = async (pauses: number[]): Promise<void> => {
      for (const ms of pauses) {
        if (isEnough(sensor)) return;
        await this.clock.sleep(ms);
        sensor = await find();
      }
    };
    await waitFor(PATIENCE_MS);
    if (!isEnough(sensor) && kind !== null && (await this.isOnItsWay(sensorId, kind)))
      await waitFor(BACKLOG_PATIENCE_MS);
    // Another request may have brought the copy up to date meanwhile.
    if (!isEnough(sensor)) sensor = await find();

    if (!sensor) throw new DomainError('sensor_not_found');
    if (isEnough(sensor)) return;
    const message = `The sensor reports ${sensor.kinds.join(', ')}`;
    throw new DomainError('kind_not_reported', message, [{ path, message }]);
  }

  /** Call in the company's turn, where it cannot be merged or deleted. Returns its gateway, if it has one. */
  async hold(caller: Member, target: Target): Promise<string | null> {
    if (target.sensorId) {
      const sensor = await this.sensor(caller, target.sensorId);
      if (!sensor) throw new DomainError('sensor_not_found');
      return sensor.gatewayId;
    }
    if (target.gatewayId && !(await this.exists(caller, target))) throw new DomainError('gateway_not_found');
    return target.gatewayId;
  }

  /** Joins a table of rules or windows, under the name `targeting`, to its `sensors`, `gateways` and `sites`. */
  get joins(): SqlFragment {
    return this.database.sql`
      left join sensors on sensors.id = targeting.sensor_id
      left join gateways on gateways.id = coalesce(targeting.gateway_id, sensors.gateway_id)
      left join sites on sites.id = coalesce(targeting.site_id, gateways.site_id)`;
  }

  isVisibleTo({ companyId, siteIds }: Member): SqlFragment {
    const { sql } = this.database;
    return sql`targeting.company_id = ${companyId} ${siteIds ? sql`and sites.id = any(${siteIds}::uuid[])` : sql``}`;
  }

  /** Telemetry has a reading of it, and no company's copy shows that yet. A wrong id is not waited for. */
  private async isOnItsWay(sensorId: string, kind: string): Promise<boolean> {
    const copies = await this.database
      .sql`select from sensors where id = ${sensorId} and ${kind} = any(kinds)`;
    if (copies.length > 0) return false;
    const beforeMicros = this.clock.after(MAX_AHEAD_MS).getTime() * 1000;
    try {
      const series = [{ sensorId, kind, fromMicros: beforeMicros, beforeMicros }];
      const [readings = []] = await this.questions.ask(AskHistory, { series, limit: 1 });
      return readings.length > 0;
    } catch (error) {
      if (isOutage(error)) return false;
      throw error;
    }
  }

  private async exists(caller: Member, { gatewayId, siteId }: Target): Promise<boolean> {
    const [found] = await this.database.sql<{ siteId: string | null }[]>`
      select site_id from gateways where id = ${gatewayId} and company_id = ${caller.companyId}
      union all select id from sites where id = ${siteId} and company_id = ${caller.companyId}`;
    return found !== undefined && reachesSite(caller, found.siteId);
  }

  private async sensor(caller: Member, id: string): Promise<SensorCopy | undefined> {
    const [sensor] = await this.database.sql<SensorCopy[]>`
      select sensors.name, gateway_id, kinds from sensors join gateways on gateways.id = gateway_id
      where sensors.id = ${id} ${this.database.andVisibleTo(caller, 'gateways')}`;
    return sensor;
  }
}
