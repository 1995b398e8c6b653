import { Controller, type StreamableFile } from '@nestjs/common';
import {
  type AuditEntry,
  type AuditVerification,
  type EventEnvelope,
  type Page,
  type RouteInput,
  routes,
  SERVICE_LINKS,
} from '@valvur/contracts';
import { Caller, Input, type Member, OnEveryEvent, Route } from '@valvur/kit';
import { spreadsheetDownload } from '@valvur/kit/spreadsheets';
import { AuditQueries } from './audit-queries.ts';
import { auditTable } from './audit-table.ts';
import { AuditTrail } from './audit-trail.ts';

@Controller()
export class AuditController {
  constructor(
    private readonly trail: AuditTrail,
    private readonly queries: AuditQueries,
  ) {}

  @OnEveryEvent(SERVICE_LINKS.identity.follows)
  record(event: EventEnvelope): Promise<void> {
    return this.trail.append(event);
  }

  @Route(routes.listAudit)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listAudit>,
  ): Promise<Page<AuditEntry>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.exportAudit)
  export(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.exportAudit>,
  ): StreamableFile {
    return spreadsheetDownload('audit', 'csv', auditTable(this.queries.all(caller, query)));
  }

  @Route(routes.verifyAudit)
  verify(): Promise<AuditVerification> {
    return this.trail.verify();
  }
}
