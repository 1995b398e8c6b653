export { Caller } from './access/access.guard.ts';
export {
  type Member,
  type Reach,
  reachesSite,
  requirePermission,
  type SignedInUser,
} from './access/principal.ts';
export { GRANT_FRESH_MS, Grants, RevokedError } from './access/grants.ts';
export { Arriving, type ArrivingFile, bytesOf } from './http/arriving.ts';
export { dispositionOf } from './http/disposition.ts';
export { Client, type ClientInfo } from './http/client.ts';
export {
  AddressNotAllowed,
  isConnectionFault,
  isPublicUrl,
  type OutsideFetch,
  outsideFetch,
  type OutsidePost,
} from './http/outside-fetch.ts';
export {
  BaseConfig,
  CONFIG,
  flag,
  HttpUrl,
  jsonSetting,
  limit,
  loadConfig,
  Port,
  StatefulConfig,
} from './config/config.ts';
export { Clock } from './context/clock.ts';
export { newId } from './context/ids.ts';
export { actAs, actingUserId, workContext } from './context/work-context.ts';
export { Database, type SqlFragment, violatedConstraint } from './database/database.ts';
export { kitMigrations } from './database/kit-migrations.ts';
export type { Migration } from './database/migrate.ts';
export { folded, listPage } from './database/list-page.ts';
export { readCursor, toPage } from './database/paging.ts';
export { DomainError, invalidField } from './errors/domain-error.ts';
export { isOutage, isStreamFull } from './errors/outage.ts';
export type { AggregateRef, Decider } from './event-store/decider.ts';
export { EventStore } from './event-store/event-store.ts';
export { defineProjection } from './event-store/projection.ts';
export { ReadModels } from './event-store/read-models.ts';
export { bodyTooLarge, ProblemFilter, sendProblem } from './http/problem.filter.ts';
export { Input, Route } from './http/route.ts';
export { Background } from './lifecycle/background.ts';
export { runService } from './lifecycle/run-service.ts';
export {
  type RunningService,
  startService,
  type StatefulService,
  type StatelessService,
} from './lifecycle/start-service.ts';
export { waitFor } from './lifecycle/wait-for.ts';
export { pause, Wakeup } from './lifecycle/wakeup.ts';
export { networkOf } from './limits/network-of.ts';
export { type Rate, RateCounter } from './limits/rate-counter.ts';
export { Log } from './logging/log.ts';
export { Broker } from './messaging/broker.ts';
export { CommandOutbox } from './messaging/command-outbox.ts';
export { DeadLetters } from './messaging/dead-letters.ts';
export { EventFeeds } from './messaging/event-feeds.ts';
export { OnCommand, OnEvent, OnEveryEvent } from './messaging/handlers.ts';
export { MEBIBYTE, OwnStreams } from './messaging/own-streams.ts';
export { Questions } from './messaging/questions.ts';
export { serve } from './messaging/serve.ts';
export { Metrics } from './observability/metrics.ts';
export { Tracing } from './observability/tracing.ts';
export type { BatchHandler, OwnedPartition } from './partitions/partition-reader.ts';
export { Partitions } from './partitions/partitions.ts';
export type { StreamMessage } from './partitions/stream-message.ts';
export { People, type Person } from './people/people.ts';
export { sameSecret, Vault } from './secrets/vault.ts';
