import { Injectable } from '@nestjs/common';
import { AskOnCallGaps, AskReach, type Coverage, MAX_PAGE_SIZE, type RecordedRule } from '@valvur/contracts';
import { Database, type Member, Questions } from '@valvur/kit';
import { Targets } from '../fleet/targets.ts';
import { MaintenanceService } from '../maintenance/maintenance.service.ts';
import { Addresses } from '../rules/addresses.ts';

const MAX_LISTED_SENSORS = 100;
const RULES_PER_QUESTION = 100;

interface ActiveRule {
  id: string;
  name: string;
  details: RecordedRule;
  siteIds: (string | null)[];
}

/** Finds where an alarm would be missed. */
@Injectable()
export class CoverageService {
  constructor(
    private readonly database: Database,
    private readonly targets: Targets,
    private readonly addresses: Addresses,
    private readonly maintenance: MaintenanceService,
    private readonly questions: Questions,
  ) {}

  async of(caller: Member): Promise<Coverage> {
    const { sql } = this.database;
    const unwatched = await sql<{ id: string; name: string; gatewayName: string; total: number }[]>`
      select sensors.id, sensors.name, gateways.name as gateway_name, count(*) over () as total
      from sensors join gateways on gateways.id = gateway_id
      where active and not hidden and not exists (select from watches where sensor_id = sensors.id)
        ${this.database.andVisibleTo(caller, 'gateways')}
      order by gateways.name collate "tr-x-icu", sensors.name collate "tr-x-icu" limit ${MAX_LISTED_SENSORS}`;
    const sites = await sql<{ siteId: string | null }[]>`
      select distinct site_id from gateways where active ${this.database.andVisibleTo(caller, 'gateways')}`;
    const windows = await this.maintenance.list(caller, { ended: false, limit: MAX_PAGE_SIZE });

    return {
      unwatchedSensorCount: unwatched[0]?.total ?? 0,
      unwatchedSensors: unwatched.map(({ id, name, gatewayName }) => ({ id, name, gatewayName })),
      unheardRules: await this.unheardRules(caller),
      onCallGaps: await this.questions.ask(AskOnCallGaps, {
        companyId: caller.companyId,
        siteIds: sites.map(({ siteId }) => siteId),
      }),
      openWindows: windows.items.filter(({ state }) => state === 'open'),
    };
  }

  private async unheardRules(caller: Member): Promise<Coverage['unheardRules']> {
    const rules = await this.database.sql<ActiveRule[]>`
      select targeting.id, targeting.name, details, coalesce(
        (select jsonb_agg(distinct site_id) from watches join gateways as watched on watched.id = watches.gateway_id where rule_id = targeting.id),
        jsonb_build_array(sites.id)
      ) as site_ids
      from rules as targeting ${this.targets.joins}
      where ${this.targets.isVisibleTo(caller)} and targeting.active
      order by targeting.name collate "tr-x-icu"`;
    const open = await this.addresses.opener(rules.map(({ details }) => details));

    // Thousands of rules mostly tell the same few people, so one is asked about for all that are alike.
    const reachOf = ({ details, siteIds }: ActiveRule): object => ({
      actions: open(details).actions,
      severity: details.severity,
      siteIds,
    });
    const groups = [...Map.groupBy(rules, (rule) => JSON.stringify(reachOf(rule))).values()];
    const unheard: ActiveRule[] = [];
    while (groups.length > 0) {
      const some = groups.splice(0, RULES_PER_QUESTION);
      const asked = some
        .flatMap((group) => group.slice(0, 1))
        .map(({ id, details, siteIds }) => ({ ...open(details), id, siteIds }));
      const { unheardRuleIds } = await this.questions.ask(AskReach, {
        companyId: caller.companyId,
        rules: asked,
      });
      unheard.push(...some.filter(([first]) => first && unheardRuleIds.includes(first.id)).flat());
    }
    return unheard.map(({ id, name }) => ({ id, name }));
  }
}
