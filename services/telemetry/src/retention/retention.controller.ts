import { Controller } from '@nestjs/common';
import { type Retention, type RetentionImpact, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { RetentionService } from './retention.service.ts';

@Controller()
export class RetentionController {
  constructor(private readonly retention: RetentionService) {}

  @Route(routes.getRetention)
  get(@Caller() caller: Member): Promise<Retention> {
    return this.retention.get(caller.companyId);
  }

  @Route(routes.getRetentionImpact)
  impact(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.getRetentionImpact>,
  ): Promise<RetentionImpact> {
    return this.retention.impact(caller.companyId, query.days);
  }

  @Route(routes.changeRetention)
  change(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.changeRetention>,
  ): Promise<Retention> {
    return this.retention.change(caller.companyId, body);
  }
}
