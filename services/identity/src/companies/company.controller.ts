import { Controller } from '@nestjs/common';
import { type Company, type CompanyMember, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route, type SignedInUser } from '@valvur/kit';
import { CompanyService } from './company.service.ts';
import { MemberService } from './member.service.ts';

@Controller()
export class CompanyController {
  constructor(
    private readonly companies: CompanyService,
    private readonly members: MemberService,
  ) {}

  @Route(routes.createCompany)
  create(
    @Caller() caller: SignedInUser,
    @Input() { body }: RouteInput<typeof routes.createCompany>,
  ): Promise<Company> {
    return this.companies.create(caller, body);
  }

  @Route(routes.listCompanies)
  list(
    @Caller() caller: SignedInUser,
    @Input() { query }: RouteInput<typeof routes.listCompanies>,
  ): Promise<Page<Company>> {
    return this.companies.list(caller, query);
  }

  @Route(routes.updateCompany)
  update(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.updateCompany>,
  ): Promise<void> {
    return this.members.changeCompany(caller, body);
  }

  @Route(routes.listMembers)
  listMembers(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listMembers>,
  ): Promise<Page<CompanyMember>> {
    return this.members.list(caller, query);
  }

  @Route(routes.updateMember)
  updateMember(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateMember>,
  ): Promise<void> {
    return this.members.change(caller, params.id, body);
  }

  @Route(routes.removeMember)
  removeMember(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.removeMember>,
  ): Promise<void> {
    return this.members.remove(caller, params.id);
  }
}
