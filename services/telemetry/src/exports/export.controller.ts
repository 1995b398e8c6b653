import { Controller, type StreamableFile } from '@nestjs/common';
import { type RouteInput, routes, type TelemetryExportQuery } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { spreadsheetDownload, type SpreadsheetFormat } from '@valvur/kit/spreadsheets';
import { TelemetryLog } from '../telemetry-log/telemetry-log.ts';
import { telemetryTable } from './telemetry-table.ts';

@Controller()
export class ExportController {
  constructor(private readonly log: TelemetryLog) {}

  @Route(routes.exportTelemetryCsv)
  csv(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.exportTelemetryCsv>,
  ): Promise<StreamableFile> {
    return this.download('csv', caller, query);
  }

  @Route(routes.exportTelemetryXlsx)
  xlsx(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.exportTelemetryXlsx>,
  ): Promise<StreamableFile> {
    return this.download('xlsx', caller, query);
  }

  private async download(
    format: SpreadsheetFormat,
    caller: Member,
    { language, timeZone, ...filter }: TelemetryExportQuery,
  ): Promise<StreamableFile> {
    const entries = await this.log.all(caller, filter);
    return spreadsheetDownload('telemetry', format, telemetryTable(entries, language, timeZone));
  }
}
