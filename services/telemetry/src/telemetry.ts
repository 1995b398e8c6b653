import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { TelemetryConfig } from './config.ts';
import { GatewayCopies } from './gateways/gateway-copies.ts';
import { GatewayHandler } from './gateways/gateway.handler.ts';
import { BatchPublisher } from './ingest/batch-publisher.ts';
import { BatchStore } from './ingest/batch-store.ts';
import { IngestStreams } from './ingest/ingest-streams.ts';
import { Ingest } from './ingest/ingest.ts';
import { SeriesRegister } from './ingest/series-register.ts';
import { migrations } from './migrations.ts';
import { ReadingController } from './readings/reading.controller.ts';
import { ReadingService } from './readings/reading.service.ts';

@Module({
  controllers: [ReadingController, GatewayHandler],
  providers: [
    ReadingService,
    GatewayCopies,
    Ingest,
    IngestStreams,
    SeriesRegister,
    BatchStore,
    BatchPublisher,
  ],
})
class TelemetryModule {}

export const telemetry: StatefulService = {
  name: 'telemetry',
  config: TelemetryConfig,
  module: TelemetryModule,
  migrations,
  projections: [],
};
