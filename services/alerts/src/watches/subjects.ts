import { Injectable } from '@nestjs/common';
import { DEFAULT_GATEWAY_INTERVALS, isSafetyKind, type MaintenanceWindow } from '@valvur/contracts';
import { Database, type SqlFragment } from '@valvur/kit';
import type { Judging, Pause } from '../evaluation/model.ts';

/** A sensor or gateway, with what the evaluator must know of it. */
export interface Subject extends Pick<
  Judging,
  'timeZone' | 'sensorIntervalSeconds' | 'gatewayIntervalSeconds'
> {
  companyId: string;
  siteId: string | null;
  gatewayId: string;
  sensorId: string | null;
  name: string;
}

export type StoredWindow = Omit<MaintenanceWindow, 'state' | 'targetName'> & { companyId: string };

/** What rules apply to, in the same words for the live evaluator and for a back-test. */
@Injectable()
export class Subjects {
  constructor(private readonly database: Database) {}

  /** Of `gateways` and `sensors`, joined with `places`. */
  get columns(): SqlFragment {
    const defaults = this.database.json(DEFAULT_GATEWAY_INTERVALS);
    return this.database.sql`
      gateways.company_id, gateways.site_id, gateways.id as gateway_id, sensors.id as sensor_id,
      coalesce(sensors.name, gateways.name) as name,
      coalesce(sites.time_zone, companies.time_zone, 'UTC') as time_zone,
      coalesce(sensors.expected_interval_seconds, default_interval_seconds, 0) as sensor_interval_seconds,
      -- A gateway of an unknown type gets the longest default.
      coalesce(gateways.expected_interval_seconds, (${defaults} ->> coalesce(type, dialect, 'zigbee2mqtt'))::int)
        as gateway_interval_seconds`;
  }

  get places(): SqlFragment {
    return this.database.sql`
      left join sites on sites.id = gateways.site_id left join companies on companies.id = gateways.company_id`;
  }

  /** Joins a selection called `rules` to each active gateway in its scope and, if it has a kind, to its sensors there. */
  get inScope(): SqlFragment {
    return this.database.sql`
      join lateral (
        -- Apart, so that a rule on one sensor or gateway does not go through the whole fleet.
        select * from gateways where id = coalesce(rules.gateway_id, (select gateway_id from sensors where id = rules.sensor_id))
        union all
        select * from gateways where company_id = rules.company_id and rules.gateway_id is null and rules.sensor_id is null
      ) as gateways on gateways.company_id = rules.company_id and gateways.active
        and (rules.site_id is null or rules.site_id = gateways.site_id)
      left join sensors on sensors.gateway_id = gateways.id and rules.kind = any(kinds)
        and sensors.id = coalesce(rules.sensor_id, sensors.id)`;
  }

  get isMatch(): SqlFragment {
    return this.database.sql`(rules.kind is null or sensors.id is not null)`;
  }

  /** Finds the maintenance that applies to a subject, among the windows that were still open at `since`. */
  async maintenanceOf(
    subjects: Subject[],
    since: Date,
  ): Promise<(subject: Subject, kind: string | null) => Pause[]> {
    const companyIds = [...new Set(subjects.map(({ companyId }) => companyId))];
    const windows =
      companyIds.length === 0
        ? []
        : await this.database.sql<StoredWindow[]>`
            select * from maintenance_windows where company_id = any(${companyIds}::uuid[]) and coalesce(ends_at > ${since}, true)`;
    return (subject, kind) =>
      windows
        .filter((window) => window[`${window.scope}Id`] === subject[`${window.scope}Id`])
        .filter(({ silencesSafety }) => silencesSafety || !isSafetyKind(kind))
        .map(pauseOf);
  }
}

export function pauseOf({
  startsAt,
  endsAt,
  weekly,
}: Pick<StoredWindow, 'startsAt' | 'endsAt' | 'weekly'>): Pause {
  return {
    fromMicros: Date.parse(startsAt) * 1000,
    untilMicros: endsAt ? Date.parse(endsAt) * 1000 : Infinity,
    weekly,
  };
}
