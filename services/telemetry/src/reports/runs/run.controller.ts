import { Controller, StreamableFile } from '@nestjs/common';
import { type Page, type ReportDocument, type ReportRun, type RouteInput, routes } from '@valvur/contracts';
import { Caller, dispositionOf, Input, type Member, Route } from '@valvur/kit';
import { ReportFiles } from '../files/report-files.ts';
import { Runs } from './runs.ts';

@Controller()
export class RunController {
  constructor(
    private readonly runs: Runs,
    private readonly files: ReportFiles,
  ) {}

  @Route(routes.runReport)
  run(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.runReport>,
  ): Promise<ReportRun> {
    return this.runs.request(caller, params.id, body);
  }

  @Route(routes.listReportRuns)
  list(
    @Caller() caller: Member,
    @Input() { params, query }: RouteInput<typeof routes.listReportRuns>,
  ): Promise<Page<ReportRun>> {
    return this.runs.list(caller, params.id, query);
  }

  @Route(routes.getReportRun)
  get(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.getReportRun>,
  ): Promise<ReportRun> {
    return this.runs.get(caller, params.id);
  }

  @Route(routes.getReportDocument)
  document(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.getReportDocument>,
  ): Promise<ReportDocument> {
    return this.runs.documentOf(caller, params.id);
  }

  @Route(routes.downloadReport)
  async download(
    @Caller() caller: Member,
    @Input() { params, query }: RouteInput<typeof routes.downloadReport>,
  ): Promise<StreamableFile> {
    const { name, mediaType, content } = await this.files.of(
      await this.runs.documentOf(caller, params.id),
      query.format,
    );
    return new StreamableFile(content, { type: mediaType, disposition: dispositionOf(name) });
  }
}
