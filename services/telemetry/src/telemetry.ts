import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { TelemetryConfig } from './config.ts';
import { DoorController } from './door/door.controller.ts';
import { Door } from './door/door.ts';
import { NativeDoor } from './door/native-door.ts';
import { ExportController } from './exports/export.controller.ts';
import { Cleanups } from './gateways/cleanups.ts';
import { GatewayChanges } from './gateways/gateway-changes.ts';
import { GatewayCopies } from './gateways/gateway-copies.ts';
import { GatewayHandler } from './gateways/gateway.handler.ts';
import { SensorHandler } from './gateways/sensor.handler.ts';
import { Charts } from './history/charts.ts';
import { Compression } from './history/compression.ts';
import { HistoryAnswers } from './history/history-answers.ts';
import { MeterChanges } from './history/meter-changes.ts';
import { Rollups } from './history/rollups.ts';
import { BatchPublisher } from './ingest/batch-publisher.ts';
import { BatchStore } from './ingest/batch-store.ts';
import { GatewayLoader } from './ingest/gateway-loader.ts';
import { IngestStreams } from './ingest/ingest-streams.ts';
import { Ingest } from './ingest/ingest.ts';
import { SeriesRegister } from './ingest/series-register.ts';
import { Ticks } from './ingest/ticks.ts';
import { ZigbeeRenames } from './ingest/zigbee-renames.ts';
import { MessageLogController } from './message-log/message-log.controller.ts';
import { MessageLog } from './message-log/message-log.ts';
import { migrations } from './migrations.ts';
import { ReadingController } from './readings/reading.controller.ts';
import { ReadingService } from './readings/reading.service.ts';
import { TestReadings } from './readings/test-readings.ts';
import { Expiry } from './retention/expiry.ts';
import { RetentionController } from './retention/retention.controller.ts';
import { retentionProjection } from './retention/retention.projection.ts';
import { RetentionService } from './retention/retention.service.ts';
import { TelemetryLogController } from './telemetry-log/telemetry-log.controller.ts';
import { TelemetryLog } from './telemetry-log/telemetry-log.ts';

@Module({
  controllers: [
    ReadingController,
    DoorController,
    MessageLogController,
    TelemetryLogController,
    ExportController,
    RetentionController,
    GatewayHandler,
    SensorHandler,
  ],
  providers: [
    Ingest,
    IngestStreams,
    GatewayLoader,
    SeriesRegister,
    ZigbeeRenames,
    BatchStore,
    BatchPublisher,
    Door,
    NativeDoor,
    GatewayCopies,
    GatewayChanges,
    Cleanups,
    ReadingService,
    TestReadings,
    MessageLog,
    TelemetryLog,
    Charts,
    Rollups,
    HistoryAnswers,
    Ticks,
    MeterChanges,
    Compression,
    RetentionService,
    Expiry,
  ],
})
class TelemetryModule {}

export const telemetry: StatefulService = {
  name: 'telemetry',
  config: TelemetryConfig,
  module: TelemetryModule,
  migrations,
  projections: [retentionProjection],
};
