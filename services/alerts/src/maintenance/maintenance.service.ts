import { Injectable } from '@nestjs/common';
import type { MaintenanceDetails, MaintenanceQuery, MaintenanceWindow, Page } from '@valvur/contracts';
import {
  type AggregateRef,
  Clock,
  Database,
  DomainError,
  EventStore,
  listPage,
  type Member,
  newId,
  type SqlFragment,
} from '@valvur/kit';
import { isPaused } from '../evaluation/gate.ts';
import { narrowed, Targets } from '../fleet/targets.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { pauseOf } from '../watches/subjects.ts';
import { WatchKeeper } from '../watches/watch-keeper.ts';
import { maintenanceDecider } from './maintenance.decider.ts';

type WindowRow = Omit<MaintenanceWindow, 'state'> & { timeZone: string };

/** A window is never edited or backdated, so that a backlog is judged by the windows as they then were. */
@Injectable()
export class MaintenanceService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
    private readonly targets: Targets,
    private readonly keeper: WatchKeeper,
    private readonly clock: Clock,
  ) {}

  async plan(caller: Member, given: MaintenanceDetails): Promise<MaintenanceWindow> {
    const target = narrowed(given);
    await this.targets.assertReachable(caller, target);
    const startsAt = new Date(
      Math.max(new Date(given.startsAt ?? 0).getTime(), this.clock.now().getTime()),
    ).toISOString();
    const aggregate = { id: newId(), companyId: caller.companyId };
    return this.turns.alone(caller.companyId, async () => {
      await this.targets.hold(caller, target);
      await this.store.execute(maintenanceDecider, aggregate, {
        type: 'Plan',
        window: { ...given, ...target, startsAt },
      });
      await this.keeper.refresh('company_id', caller.companyId);
      return this.get(caller, aggregate.id);
    });
  }

  end(caller: Member, id: string): Promise<MaintenanceWindow> {
    const { companyId } = caller;
    return this.turns.alone(companyId, async () => {
      await this.get(caller, id);
      await this.store.execute(maintenanceDecider, { id, companyId }, { type: 'End' });
      await this.keeper.refresh('company_id', companyId);
      return this.get(caller, id);
    });
  }

  async list(caller: Member, query: MaintenanceQuery): Promise<Page<MaintenanceWindow>> {
    const { sql } = this.database;
    const { ended } = query;
    const andEnded =
      ended === undefined ? sql`` : sql`and coalesce(ends_at <= ${this.clock.now()}, false) = ${ended}`;
    const { items, nextCursor } = await listPage<WindowRow>(
      sql,
      query,
      sql`${this.windowsOf(caller)} ${andEnded}`,
    );
    return { items: items.map((row) => this.withState(row)), nextCursor };
  }

  async eraseAllOn(gatewayId: string): Promise<void> {
    const windows = await this.database.sql<AggregateRef[]>`
      select targeting.id, targeting.company_id from maintenance_windows as targeting ${this.targets.joins} where gateways.id = ${gatewayId}`;
    for (const window of windows) await this.store.execute(maintenanceDecider, window, { type: 'Erase' });
  }

  private async get(caller: Member, id: string): Promise<MaintenanceWindow> {
    const [row] = await this.database.sql<WindowRow[]>`${this.windowsOf(caller)} and targeting.id = ${id}`;
    if (!row) throw new DomainError('maintenance_not_found');
    return this.withState(row);
  }

  private withState({ timeZone, ...window }: WindowRow): MaintenanceWindow {
    const [pause, nowMicros] = [pauseOf(window), this.clock.now().getTime() * 1000];
    if (pause.untilMicros <= nowMicros) return { ...window, state: 'ended' };
    return { ...window, state: isPaused(pause, timeZone, nowMicros) ? 'open' : 'planned' };
  }

  private windowsOf(caller: Member): SqlFragment {
    return this.database.sql`
      select targeting.id, targeting.name, scope, sensor_id, targeting.gateway_id, targeting.site_id,
        starts_at, ends_at, weekly, silences_safety,
        coalesce(sensors.name, gateways.name, sites.name) as target_name,
        coalesce(sites.time_zone, companies.time_zone, 'UTC') as time_zone
      from maintenance_windows as targeting ${this.targets.joins} left join companies on companies.id = targeting.company_id
      where ${this.targets.isVisibleTo(caller)}`;
  }
}
