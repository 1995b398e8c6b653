import { Controller } from '@nestjs/common';
import { type Page, type RouteInput, routes, type Rule, type RuleSummary } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { RuleQueries } from './rule-queries.ts';
import { RuleService } from './rule.service.ts';

@Controller()
export class RuleController {
  constructor(
    private readonly rules: RuleService,
    private readonly queries: RuleQueries,
  ) {}

  @Route(routes.createRule)
  create(@Caller() caller: Member, @Input() { body }: RouteInput<typeof routes.createRule>): Promise<Rule> {
    return this.rules.create(caller, body);
  }

  @Route(routes.updateRule)
  update(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateRule>,
  ): Promise<Rule> {
    return this.rules.update(caller, params.id, body);
  }

  @Route(routes.switchRule)
  setActive(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.switchRule>,
  ): Promise<Rule> {
    return this.rules.setActive(caller, params.id, body.active);
  }

  @Route(routes.deleteRule)
  delete(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.deleteRule>): Promise<void> {
    return this.rules.delete(caller, params.id);
  }

  @Route(routes.getRuleSummary)
  summary(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.getRuleSummary>,
  ): Promise<RuleSummary> {
    return this.queries.summary(caller, query.siteId);
  }

  @Route(routes.getRule)
  get(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.getRule>): Promise<Rule> {
    return this.queries.get(caller, params.id);
  }

  @Route(routes.listRules)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listRules>,
  ): Promise<Page<Rule>> {
    return this.queries.list(caller, query);
  }
}
