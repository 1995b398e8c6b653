import { Controller } from '@nestjs/common';
import {
  type CompanyOverview,
  type ListedCompany,
  type ListedUser,
  type Page,
  type RouteInput,
  routes,
  type StaffAction,
} from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { AuditQueries } from '../audit/audit-queries.ts';
import { PlatformQueries } from './platform-queries.ts';
import { Suspensions } from './suspensions.ts';

@Controller()
export class PlatformController {
  constructor(
    private readonly queries: PlatformQueries,
    private readonly suspensions: Suspensions,
    private readonly audit: AuditQueries,
  ) {}

  @Route(routes.listAllCompanies)
  companies(@Input() { query }: RouteInput<typeof routes.listAllCompanies>): Promise<Page<ListedCompany>> {
    return this.queries.companies(query);
  }

  @Route(routes.getCompanyOverview)
  company(@Input() { params }: RouteInput<typeof routes.getCompanyOverview>): Promise<CompanyOverview> {
    return this.queries.company(params.id);
  }

  @Route(routes.suspendCompany)
  async suspend(
    @Input() { params, body }: RouteInput<typeof routes.suspendCompany>,
  ): Promise<CompanyOverview> {
    await this.suspensions.set(params.id, body.reason);
    return this.queries.company(params.id);
  }

  @Route(routes.reinstateCompany)
  async reinstate(@Input() { params }: RouteInput<typeof routes.reinstateCompany>): Promise<CompanyOverview> {
    await this.suspensions.set(params.id, null);
    return this.queries.company(params.id);
  }

  @Route(routes.listAllUsers)
  users(@Input() { query }: RouteInput<typeof routes.listAllUsers>): Promise<Page<ListedUser>> {
    return this.queries.users(query);
  }

  @Route(routes.listStaffActions)
  actions(@Input() { query }: RouteInput<typeof routes.listStaffActions>): Promise<Page<StaffAction>> {
    return this.audit.ofStaff(query);
  }
}
