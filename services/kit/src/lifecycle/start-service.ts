import 'reflect-metadata';
import { type DynamicModule, Module, type Provider, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { StatefulServiceName } from '@valvur/contracts';
import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import type { z } from 'zod';
import {
  type BaseConfig,
  CONFIG,
  type Environment,
  loadConfig,
  type StatefulConfig,
} from '../config/config.ts';
import { Clock } from '../context/clock.ts';
import { Database } from '../database/database.ts';
import { kitMigrations } from '../database/kit-migrations.ts';
import { migrate, type Migration } from '../database/migrate.ts';
import type { Projection } from '../event-store/projection.ts';
import { prepareDrain } from '../http/drain.ts';
import { createHttpAdapter } from '../http/http-adapter.ts';
import { createLog, Log, nestLoggerOf } from '../logging/log.ts';
import { Broker } from '../messaging/broker.ts';
import { JetStreamTransport } from '../messaging/jetstream-transport.ts';
import { Metrics } from '../observability/metrics.ts';
import { serveMetrics } from '../observability/metrics-server.ts';
import { observeRequests } from '../observability/observe-requests.ts';
import { startTracing } from '../observability/start-tracing.ts';
import { Tracing } from '../observability/tracing.ts';
import { Vault } from '../secrets/vault.ts';
import { Background } from './background.ts';
import { KitModule } from './kit.module.ts';
import { ServiceIdentity } from './service-identity.ts';
import { waitFor } from './wait-for.ts';

export interface StatefulService {
  name: StatefulServiceName;
  config: z.ZodType<StatefulConfig>;
  module: Type;
  migrations: readonly Migration[];
  projections: readonly Projection[];
}

export interface StatelessService {
  name: 'edge';
  config: z.ZodType<BaseConfig>;
  module: Type;
}

export type ServiceDefinition = StatefulService | StatelessService;

export interface StartOptions {
  clock?: Clock;
  logTo?: DestinationStream;
}

export interface RunningService {
  url: string;
  app: NestFastifyApplication;
  log: Log;
  /** Finishes the requests and messages in hand, then closes its connections. */
  stop: () => Promise<void>;
}

@Module({})
class RootModule {}

/** Waits for the servers, migrates, and serves HTTP and messages. */
export async function startService(
  service: ServiceDefinition,
  environment: Environment,
  { clock = new Clock(), logTo }: StartOptions = {},
): Promise<RunningService> {
  const config = loadConfig<BaseConfig>(service.config, environment);
  const metrics = new Metrics(service.name);
  const errors = metrics.counter('errors_total', 'Failures that were logged as errors');
  const log = createLog(service.name, config.LOG_LEVEL, logTo, () => errors.inc());
  await using opened = new AsyncDisposableStack();
  const tracing = await startTracing(service.name, config, opened);

  const broker = opened.adopt(await Broker.connect({ service: service.name, config }, log), (it) =>
    it.close(),
  );
  const resources: Provider[] = [
    { provide: CONFIG, useValue: config },
    { provide: Log, useValue: log },
    { provide: Clock, useValue: clock },
    { provide: Broker, useValue: broker },
    { provide: Metrics, useValue: metrics },
    { provide: Tracing, useValue: tracing },
  ];

  let kit: DynamicModule;
  if (service.name === 'edge') {
    kit = KitModule.stateless(resources);
  } else {
    const storage = await openStorage(service, loadConfig(service.config, environment), log, opened);
    kit = KitModule.stateful([...resources, ...storage], service.projections);
  }

  const http = createHttpAdapter(config, log);
  observeRequests(http.getInstance<FastifyInstance>(), metrics, tracing);
  const drain = prepareDrain(http.getInstance<FastifyInstance>(), config.DRAIN_SECONDS);
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: RootModule, imports: [kit, service.module] },
    http,
    { logger: nestLoggerOf(log), bodyParser: false, abortOnError: false },
  );
  opened.defer(() => app.get(Background).stop());
  opened.defer(() => app.close());
  opened.defer(drain);

  // Before any request or batch, since those may ask the transport to catch up.
  if (service.name !== 'edge') app.connectMicroservice({ strategy: app.get(JetStreamTransport) });
  await app.startAllMicroservices();
  await app.listen(config.PORT, config.HOST);
  if (config.METRICS_PORT) opened.use(await serveMetrics(metrics, config.METRICS_HOST, config.METRICS_PORT));

  const url = await app.getUrl();
  const running = opened.move();
  return { url, app, log, stop: () => running.disposeAsync() };
}

async function openStorage(
  service: StatefulService,
  config: StatefulConfig,
  log: Log,
  opened: AsyncDisposableStack,
): Promise<Provider[]> {
  const database = opened.adopt(new Database(config.DATABASE_URL, config.DATABASE_POOL_SIZE), (it) =>
    it.close(),
  );
  await waitFor('PostgreSQL', log, () => migrate(database, [...kitMigrations, ...service.migrations]));
  return [
    { provide: Database, useValue: database },
    { provide: Vault, useValue: new Vault(config.SECRET_KEY) },
    { provide: ServiceIdentity, useValue: new ServiceIdentity(service.name, config.REPLICA_NAME) },
  ];
}
