import { Controller } from '@nestjs/common';
import { type Page, type Report, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { ReportQueries } from './report-queries.ts';
import { ReportService } from './report.service.ts';

@Controller()
export class ReportController {
  constructor(
    private readonly reports: ReportService,
    private readonly queries: ReportQueries,
  ) {}

  @Route(routes.listReports)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listReports>,
  ): Promise<Page<Report>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.getReport)
  get(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.getReport>): Promise<Report> {
    return this.queries.get(caller, params.id);
  }

  @Route(routes.createReport)
  create(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.createReport>,
  ): Promise<Report> {
    return this.reports.create(caller, body);
  }

  @Route(routes.updateReport)
  update(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateReport>,
  ): Promise<Report> {
    return this.reports.update(caller, params.id, body);
  }

  @Route(routes.deleteReport)
  delete(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.deleteReport>,
  ): Promise<void> {
    return this.reports.delete(caller, params.id);
  }
}
