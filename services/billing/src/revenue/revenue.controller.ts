import { Controller } from '@nestjs/common';
import { type Revenue, routes } from '@valvur/contracts';
import { Route } from '@valvur/kit';
import { RevenueReport } from './revenue-report.ts';

@Controller()
export class RevenueController {
  constructor(private readonly report: RevenueReport) {}

  @Route(routes.getRevenue)
  read(): Promise<Revenue> {
    return this.report.read();
  }
}
