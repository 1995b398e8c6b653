import { Controller } from '@nestjs/common';
import { type Page, type RouteInput, routes, type Rule, type RuleSummary } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { RuleService } from './rule.service.ts';

@Controller()
export class RuleController {
  constructor(private readonly rules: RuleService) {}

  @Route(routes.createRule)
  create(@Caller() caller: Member, @Input() { body }: RouteInput<typeof routes.createRule>): Promise<Rule> {
    return this.rules.create(caller, body);
  }

  @Route(routes.getRuleSummary)
  summary(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.getRuleSummary>,
  ): Promise<RuleSummary> {
    return this.rules.summary(caller, query.siteId);
  }

  @Route(routes.listRules)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listRules>,
  ): Promise<Page<Rule>> {
    return this.rules.list(caller, query);
  }
}
