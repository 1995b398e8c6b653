import { Injectable, type OnModuleInit } from '@nestjs/common';
import { SERVICE_LINKS, streams } from '@valvur/contracts';
import { Clock } from '../context/clock.ts';
import { Database } from '../database/database.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { OwnStreams } from '../messaging/own-streams.ts';
import { ConsumerLags } from './consumer-lags.ts';
import { Metrics, type Sample } from './metrics.ts';

/** The gauges of every service that stores and consumes. All its replicas give the same values. */
@Injectable()
export class MessagingMetrics implements OnModuleInit {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly metrics: Metrics,
    private readonly lags: ConsumerLags,
    private readonly database: Database,
    private readonly ownStreams: OwnStreams,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    const { metrics } = this;
    metrics.gauge('consumer_lag_seconds', 'Age of the oldest message not yet handled', ['stream'], async () =>
      (await this.lags.read()).map(({ stream, seconds }) => ({ stream, value: seconds })),
    );
    metrics.gauge('relay_lag_seconds', 'Age of the oldest event not yet published', [], () =>
      this.relayLag(),
    );
    metrics.gauge('outbox_commands', 'Commands that their receiver has yet to handle', ['receiver'], () =>
      this.waitingCommands(),
    );
    metrics.gauge('dead_letters', 'Messages that the service gave up on', [], async () => {
      const letters = await this.ownStreams.find(streams.deadLetters(this.service.name));
      return [{ value: letters?.state.messages ?? 0 }];
    });
  }

  private relayLag(): Promise<Sample<never>[]> {
    return this.database.sql<Sample<never>[]>`
      select greatest(extract(epoch from ${this.clock.now()}::timestamptz - min(time)), 0)::float8 as value
      from events
      where position in (
        (select min(position) from unsequenced_events),
        (select position from event_sequence where sequence = (select sequence + 1 from event_relay_mark))
      )`;
  }

  private waitingCommands(): Promise<Sample<'receiver'>[]> {
    return this.database.sql<Sample<'receiver'>[]>`
      select receiver, count(position) as value
      from unnest(${[...SERVICE_LINKS[this.service.name].commands]}::text[]) as receivers (receiver)
        left join command_outbox using (receiver)
      group by receiver`;
  }
}
