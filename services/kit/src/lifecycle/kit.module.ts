import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { AccessGuard } from '../access/access.guard.ts';
import { Grants } from '../access/grants.ts';
import { TokenVerifier } from '../access/token-verifier.ts';
import { Database } from '../database/database.ts';
import { StalledSessions } from '../database/stalled-sessions.ts';
import { EventLog } from '../event-store/event-log.ts';
import { EventRelay } from '../event-store/event-relay.ts';
import { EventStore } from '../event-store/event-store.ts';
import type { Projection } from '../event-store/projection.ts';
import { ReadModels } from '../event-store/read-models.ts';
import { ReplayResponder } from '../event-store/replay-responder.ts';
import { HealthController } from '../http/health.controller.ts';
import { IdempotencyInterceptor } from '../http/idempotency.interceptor.ts';
import { ProblemFilter } from '../http/problem.filter.ts';
import { UploadInterceptor } from '../http/upload.interceptor.ts';
import { RateCounter } from '../limits/rate-counter.ts';
import { CommandFeed } from '../messaging/command-feed.ts';
import { CommandOutbox } from '../messaging/command-outbox.ts';
import { DeadLetters } from '../messaging/dead-letters.ts';
import { EventFeeds } from '../messaging/event-feeds.ts';
import { Handlers } from '../messaging/handlers.ts';
import { JetStreamTransport } from '../messaging/jetstream-transport.ts';
import { OwnStreams } from '../messaging/own-streams.ts';
import { Questions } from '../messaging/questions.ts';
import { ConsumerLags } from '../observability/consumer-lags.ts';
import { MessagingMetrics } from '../observability/messaging-metrics.ts';
import { Operations } from '../operations/operations.ts';
import { Leases } from '../partitions/leases.ts';
import { PartitionReader } from '../partitions/partition-reader.ts';
import { Partitions } from '../partitions/partitions.ts';
import { SharedFeeds } from '../partitions/shared-feeds.ts';
import { StreamRoom } from '../partitions/stream-room.ts';
import { People } from '../people/people.ts';
import { Background } from './background.ts';

/** Makes the kit injectable in every module of a service. */
@Module({})
export class KitModule {
  /** For a service that stores nothing. `resources` are its configuration, log, clock and connection. */
  static stateless(resources: Provider[]): DynamicModule {
    return globalModule(resources, []);
  }

  static stateful(resources: Provider[], projections: readonly Projection[]): DynamicModule {
    const readModels: Provider = {
      provide: ReadModels,
      inject: [Database, EventLog],
      useFactory: (database: Database, log: EventLog) => new ReadModels(database, log, projections),
    };
    return globalModule(
      [
        ...resources,
        readModels,
        EventStore,
        EventLog,
        EventFeeds,
        CommandOutbox,
        Questions,
        People,
        RateCounter,
        OwnStreams,
        Partitions,
        DeadLetters,
        JetStreamTransport,
      ],
      [
        EventRelay,
        ReplayResponder,
        CommandFeed,
        Handlers,
        Leases,
        PartitionReader,
        SharedFeeds,
        StreamRoom,
        ConsumerLags,
        MessagingMetrics,
        Operations,
        StalledSessions,
        // In this order: a key's fingerprint covers the file.
        { provide: APP_INTERCEPTOR, useClass: UploadInterceptor },
        { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
      ],
    );
  }
}

function globalModule(offered: Provider[], internal: Provider[]): DynamicModule {
  const exports = [...offered, Background, Grants];
  return {
    module: KitModule,
    global: true,
    controllers: [HealthController],
    providers: [
      ...exports,
      ...internal,
      TokenVerifier,
      { provide: APP_GUARD, useClass: AccessGuard },
      { provide: APP_FILTER, useClass: ProblemFilter },
    ],
    exports,
  };
}
