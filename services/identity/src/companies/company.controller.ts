import { Controller } from '@nestjs/common';
import { type Company, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, Route, type SignedInUser } from '@valvur/kit';
import { CompanyService } from './company.service.ts';

@Controller()
export class CompanyController {
  constructor(private readonly companies: CompanyService) {}

  @Route(routes.createCompany)
  create(
    @Caller() caller: SignedInUser,
    @Input() { body }: RouteInput<typeof routes.createCompany>,
  ): Promise<Company> {
    return this.companies.create(caller.userId, body);
  }

  @Route(routes.listCompanies)
  list(
    @Caller() caller: SignedInUser,
    @Input() { query }: RouteInput<typeof routes.listCompanies>,
  ): Promise<Page<Company>> {
    return this.companies.list(caller.userId, query);
  }
}
