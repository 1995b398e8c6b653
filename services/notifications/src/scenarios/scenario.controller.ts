import { Controller } from '@nestjs/common';
import {
  type Page,
  type PossibleRecipient,
  type RouteInput,
  routes,
  type Scenario,
  type TestResult,
} from '@valvur/contracts';
import { Caller, EventFeeds, Input, type Member, Route } from '@valvur/kit';
import { Directory } from '../directory/directory.ts';
import { ScenarioService } from './scenario.service.ts';

@Controller()
export class ScenarioController {
  constructor(
    private readonly scenarios: ScenarioService,
    private readonly directory: Directory,
    private readonly feeds: EventFeeds,
  ) {}

  @Route(routes.listScenarios)
  list(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listScenarios>,
  ): Promise<Page<Scenario>> {
    return this.scenarios.list(companyId, query);
  }

  @Route(routes.getScenario)
  get(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.getScenario>,
  ): Promise<Scenario> {
    return this.scenarios.get(companyId, params.id);
  }

  @Route(routes.createScenario)
  create(
    @Caller() { companyId }: Member,
    @Input() { body }: RouteInput<typeof routes.createScenario>,
  ): Promise<Scenario> {
    return this.scenarios.create(companyId, body);
  }

  @Route(routes.updateScenario)
  update(
    @Caller() { companyId }: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateScenario>,
  ): Promise<Scenario> {
    return this.scenarios.update(companyId, params.id, body);
  }

  @Route(routes.deleteScenario)
  delete(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.deleteScenario>,
  ): Promise<void> {
    return this.scenarios.delete(companyId, params.id);
  }

  @Route(routes.testScenario)
  async test(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.testScenario>,
  ): Promise<TestResult> {
    return { deliveryIds: await this.scenarios.test(companyId, params.id) };
  }

  @Route(routes.listPossibleRecipients)
  recipients(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listPossibleRecipients>,
  ): Promise<Page<PossibleRecipient>> {
    const read = (): Promise<Page<PossibleRecipient>> => this.directory.listRecipients(companyId, query);
    return this.feeds.upToDate('identity', read, ({ items }) => items.length > 0);
  }
}
