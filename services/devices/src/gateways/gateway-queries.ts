import { Injectable } from '@nestjs/common';
import {
  DEFAULT_GATEWAY_INTERVALS,
  type Gateway,
  GatewayFacts,
  type GatewayQuery,
  type Page,
} from '@valvur/contracts';
import {
  Clock,
  Database,
  DomainError,
  listPage,
  type Member,
  type Reach,
  type SqlFragment,
} from '@valvur/kit';

const THROTTLED_FLAG_MS = 60 * 60 * 1000;

const NO_FACTS = Object.fromEntries(Object.keys(GatewayFacts.shape).map((fact) => [fact, null]));

type GatewayRow = Omit<Gateway, keyof GatewayFacts | 'lastProblem'> & {
  facts: Partial<GatewayFacts>;
  problem: NonNullable<Gateway['lastProblem']>['reason'] | null;
  problemAt: string | null;
};

@Injectable()
export class GatewayQueries {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async get(caller: Reach, id: string): Promise<Gateway> {
    const [row] = await this.database.sql<GatewayRow[]>`${this.gatewaysOf(caller)} and gateways.id = ${id}`;
    if (!row) throw new DomainError('gateway_not_found');
    return toGateway(row);
  }

  async list(caller: Member, query: GatewayQuery): Promise<Page<Gateway>> {
    const { sql } = this.database;
    const { items, nextCursor } = await listPage<GatewayRow>(
      sql,
      query,
      sql`
        ${this.gatewaysOf(caller)}
        ${query.status ? sql`and status = ${query.status}` : sql`and status <> 'retired'`}
        ${query.state ? sql`and ${this.isOnline} = ${query.state === 'online'}` : sql``}
        ${query.type ? sql`and coalesce(type, dialect) = ${query.type}` : sql``}
        ${query.needsAttention === undefined ? sql`` : sql`and ${this.needsAttention} = ${query.needsAttention}`}
        ${this.database.andEquals('presence', query.presence)}
        ${this.database.andEquals('site_id', query.siteId)}`,
      { sortable: { name: 'text', createdAt: 'time', sensorCount: 'number' }, searched: ['name', 'code'] },
    );
    return { items: items.map(toGateway), nextCursor };
  }

  /** Until the transaction ends, nothing else changes or deletes the gateway. False if it is gone. */
  async hold(id: string): Promise<boolean> {
    return (await this.database.sql`select from gateways where id = ${id} for update`).length > 0;
  }

  async holdVisible(caller: Member, id: string): Promise<void> {
    const found = await this.database.sql`
      select from gateways where id = ${id} ${this.database.andVisibleTo(caller, 'gateways')} for update`;
    if (found.length === 0) throw new DomainError('gateway_not_found');
  }

  // These read the columns of `gateways` joined with `gateway_contacts`.

  get isOnline(): SqlFragment {
    return this.database.sql`(presence in ('online', 'not_reporting'))`;
  }

  get needsAttention(): SqlFragment {
    return this.database
      .sql`(status = 'active' and (presence in ('offline', 'not_reporting') or ${this.isThrottled}))`;
  }

  get intervalSeconds(): SqlFragment {
    const defaults = this.database.json(DEFAULT_GATEWAY_INTERVALS);
    return this.database.sql`
      coalesce(gateways.expected_interval_seconds, (${defaults} ->> coalesce(type, dialect, 'other'))::int)`;
  }

  private get isThrottled(): SqlFragment {
    return this.database.sql`coalesce(throttled_at > ${this.clock.after(-THROTTLED_FLAG_MS)}, false)`;
  }

  private gatewaysOf(caller: Reach): SqlFragment {
    return this.database.sql`
      select
        gateways.id, gateways.name, code, status, presence, connection_type, created_at,
        last_seen_at, started_at, facts, problem, problem_at,
        sites.id as site_id,
        sites.name as site_name,
        coalesce(type, dialect) as type,
        ${this.isOnline} as online,
        ${this.isThrottled} as throttled,
        ${this.intervalSeconds} as expected_interval_seconds,
        expected_interval_seconds is not null as has_own_interval,
        case when refused_until > ${this.clock.now()} then refused_until end as refused_until,
        coalesce((select description from gateway_descriptions where gateway_id = gateways.id), '') as description,
        (select count(*) from sensors where gateway_id = gateways.id and not hidden) as sensor_count
      from gateways
        join gateway_contacts on gateway_id = gateways.id
        left join sites on sites.id = site_id
      where true ${this.database.andVisibleTo(caller, 'gateways')}`;
  }
}

function toGateway({ facts, problem, problemAt, ...row }: GatewayRow): Gateway {
  const lastProblem = problem && problemAt ? { reason: problem, at: problemAt } : null;
  return { ...row, ...NO_FACTS, ...facts, lastProblem } as Gateway;
}
