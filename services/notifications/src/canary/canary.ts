import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type AnnounceCanary, type CommandData, PARTITION_COUNT } from '@valvur/contracts';
import { Background, Clock, CONFIG, Database, Log, Metrics, Wakeup } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';
import { Courier } from '../deliveries/courier.ts';

const REST_MS = 5_000;
const PING_TIMEOUT_MS = 10_000;

/** The partitions of one round set out within this time of each other, and make one ping. */
const ONE_ROUND_MS = 500;

/** A canary that took longer, as behind a backlog, proves only that alarms are late. */
const ON_TIME_MS = 2 * 60_000;

/** The end of the canary's way. It pings the dead man's switch each time that every partition's has come anew. */
@Injectable()
export class Canary implements OnApplicationBootstrap {
  private readonly came = new Wakeup();
  private pingedForMs = 0;

  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly courier: Courier,
    private readonly metrics: Metrics,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.metrics.gauge(
      'canary_age_seconds',
      'Since a canary last set out that came all the way',
      [],
      async () => {
        const provenMs = await this.provenAt();
        return provenMs === undefined ? [] : [{ value: (this.clock.now().getTime() - provenMs) / 1000 }];
      },
    );
    const url = this.config.DEAD_MAN_URL;
    if (url)
      this.background.repeat("pinging the dead man's switch", REST_MS, () => this.pingIfDue(url), this.came);
  }

  async note({ partition, arrivalMicros }: CommandData<typeof AnnounceCanary>): Promise<void> {
    await this.database.sql`
      insert into canaries as stored (partition, arrival_micros) values (${partition}, ${arrivalMicros})
      on conflict (partition) do update set arrival_micros = greatest(stored.arrival_micros, excluded.arrival_micros)`;
    this.database.afterCommit(() => this.came.call());
  }

  /** The last moment at which the whole path is known to have worked: in every partition, and in the courier. */
  private async provenAt(): Promise<number | undefined> {
    const [oldest] = await this.database.sql<{ micros: number }[]>`
      select min(arrival_micros) as micros from canaries having count(*) = ${PARTITION_COUNT}`;
    return oldest && Math.min(oldest.micros / 1000, this.courier.lastRoundMs);
  }

  private async pingIfDue(url: string): Promise<void> {
    const provenMs = (await this.provenAt()) ?? 0;
    const isOnTime = this.clock.now().getTime() - provenMs < ON_TIME_MS;
    if (!isOnTime || provenMs - this.pingedForMs < ONE_ROUND_MS) return;
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(PING_TIMEOUT_MS) });
      await response.body?.cancel();
      if (response.ok) this.pingedForMs = provenMs;
      else this.log.warn({ status: response.status }, "The dead man's switch refused a ping");
    } catch {
      // The error would quote the address, which is the switch's secret.
      this.log.warn("The dead man's switch could not be reached");
    }
  }
}
