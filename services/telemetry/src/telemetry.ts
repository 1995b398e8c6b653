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
import { IndexPacking } from './history/index-packing.ts';
import { HistoryAnswers } from './history/history-answers.ts';
import { MeterChanges } from './history/meter-changes.ts';
import { Rollups } from './history/rollups.ts';
import { BatchPublisher } from './ingest/batch-publisher.ts';
import { BatchStore } from './ingest/batch-store.ts';
import { ReadingStore } from './ingest/reading-store.ts';
import { GatewayLoader } from './ingest/gateway-loader.ts';
import { IngestStreams } from './ingest/ingest-streams.ts';
import { Ingest } from './ingest/ingest.ts';
import { SeriesRegister } from './ingest/series-register.ts';
import { IntakeMetrics } from './ingest/intake-metrics.ts';
import { Ticks } from './ingest/ticks.ts';
import { ZigbeeRenames } from './ingest/zigbee-renames.ts';
import { MessageLogController } from './message-log/message-log.controller.ts';
import { MessageLog } from './message-log/message-log.ts';
import { migrations } from './migrations.ts';
import { DisplayAnswers } from './readings/display-answers.ts';
import { ReadingController } from './readings/reading.controller.ts';
import { ReadingService } from './readings/reading.service.ts';
import { TestReadings } from './readings/test-readings.ts';
import { StandingHandler } from './gateways/standing.handler.ts';
import { PlaceHandler } from './places/place.handler.ts';
import { ReportFiles } from './reports/files/report-files.ts';
import { Claims } from './reports/runs/claims.ts';
import { Gathering } from './reports/runs/gathering.ts';
import { ReportMail } from './reports/runs/report-mail.ts';
import { RunController } from './reports/runs/run.controller.ts';
import { Runner } from './reports/runs/runner.ts';
import { Runs } from './reports/runs/runs.ts';
import { Schedules } from './reports/runs/schedules.ts';
import { SeriesPages } from './reports/runs/series-pages.ts';
import { ReportChecks } from './reports/saved/report-checks.ts';
import { ReportQueries } from './reports/saved/report-queries.ts';
import { ReportController } from './reports/saved/report.controller.ts';
import { reportProjection } from './reports/saved/report.projection.ts';
import { ReportService } from './reports/saved/report.service.ts';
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
    PlaceHandler,
    StandingHandler,
    ReportController,
    RunController,
  ],
  providers: [
    Ingest,
    IngestStreams,
    GatewayLoader,
    SeriesRegister,
    ZigbeeRenames,
    BatchStore,
    ReadingStore,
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
    DisplayAnswers,
    Ticks,
    IntakeMetrics,
    MeterChanges,
    Compression,
    IndexPacking,
    RetentionService,
    Expiry,
    ReportService,
    ReportChecks,
    ReportQueries,
    Runs,
    Schedules,
    Claims,
    Gathering,
    SeriesPages,
    Runner,
    ReportMail,
    ReportFiles,
  ],
})
class TelemetryModule {}

export const telemetry: StatefulService = {
  name: 'telemetry',
  config: TelemetryConfig,
  module: TelemetryModule,
  migrations,
  projections: [retentionProjection, reportProjection],
};
