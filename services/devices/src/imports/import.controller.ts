import { Controller, type StreamableFile } from '@nestjs/common';
import { type ImportResult, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { spreadsheetDownload } from '@valvur/kit/spreadsheets';
import { templateTable } from './import-files.ts';
import { ImportService } from './import.service.ts';

@Controller()
export class ImportController {
  constructor(private readonly imports: ImportService) {}

  @Route(routes.importGateways)
  import(
    @Caller() caller: Member,
    @Input() { file, query }: RouteInput<typeof routes.importGateways>,
  ): Promise<ImportResult> {
    return this.imports.import(caller, file, query);
  }

  @Route(routes.getImportTemplate)
  template(@Input() { query }: RouteInput<typeof routes.getImportTemplate>): StreamableFile {
    return spreadsheetDownload('gateways', 'csv', templateTable(query.language));
  }
}
