import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background } from '../lifecycle/background.ts';
import { Log } from '../logging/log.ts';
import { Database, STALL_SECONDS } from './database.ts';

const REST_MS = 3_000;

/**
 * Ends a frozen replica's sessions that keep others waiting. PostgreSQL's own timeout runs only between statements,
 * and a replica can also freeze within one: after it is parsed, say, and before its values are sent.
 */
@Injectable()
export class StalledSessions implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('ending stalled sessions', REST_MS, () => this.end(STALL_SECONDS));
  }

  async end(afterSeconds: number): Promise<void> {
    const ended = await this.database.spare`
      with own as (select * from pg_stat_activity where datname = current_database() and usename = current_user)
      select pg_terminate_backend(pid) from own
      where wait_event_type = 'Client' and state_change < now() - make_interval(secs => ${afterSeconds})
        and pid in (select unnest(pg_blocking_pids(pid)) from own where wait_event_type = 'Lock')`;
    if (ended.length > 0)
      this.log.warn({ count: ended.length }, 'Ended sessions that had stalled with a lock');
  }
}
