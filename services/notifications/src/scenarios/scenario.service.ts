import { Injectable } from '@nestjs/common';
import type { NamedQuery, Page, ProblemCode, Scenario, ScenarioDetails } from '@valvur/contracts';
import {
  Database,
  DomainError,
  EventFeeds,
  EventStore,
  listPage,
  newId,
  type SqlFragment,
} from '@valvur/kit';
import { type People, routesTo } from '../alarms/audience.ts';
import { Messages } from '../deliveries/messages.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { assertRoomIn, BY_NAME } from '../directory/company-lists.ts';
import { Directory } from '../directory/directory.ts';
import { everyoneIn, scenarioDecider } from './scenario.decider.ts';

interface ScenarioRow {
  id: string;
  name: string;
  details: ScenarioDetails;
  createdAt: string;
}

@Injectable()
export class ScenarioService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly feeds: EventFeeds,
    private readonly directory: Directory,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
  ) {}

  async create(companyId: string, details: ScenarioDetails): Promise<Scenario> {
    await assertRoomIn(this.database, 'scenarios', companyId);
    await this.assertKnown(companyId, details, []);
    return this.save('Create', companyId, newId(), details);
  }

  async update(companyId: string, id: string, details: ScenarioDetails): Promise<Scenario> {
    await this.assertKnown(companyId, details, (await this.get(companyId, id)).siteIds ?? []);
    return this.save('Change', companyId, id, details);
  }

  async delete(companyId: string, id: string): Promise<void> {
    await this.messages.inTurn(companyId, () =>
      this.store.execute(scenarioDecider, { id, companyId }, { type: 'Delete' }),
    );
  }

  async test(companyId: string, id: string): Promise<string[]> {
    return this.outbox.postTests(companyId, everyoneIn(await this.get(companyId, id)).flatMap(routesTo));
  }

  dropRecipient(companyId: string, recipientId: string): Promise<void> {
    return this.messages.inTurn(companyId, async () => {
      for (const { id } of await this.allOf(companyId)) {
        await this.store.execute(
          scenarioDecider,
          { id, companyId },
          { type: 'DropRecipient', id: recipientId },
        );
      }
    });
  }

  async get(companyId: string, id: string): Promise<Scenario> {
    const [row] = await this.database.sql<ScenarioRow[]>`${this.scenariosOf(companyId)} and id = ${id}`;
    if (!row) throw new DomainError('scenario_not_found');
    return toScenario(row);
  }

  async peopleOf(companyId: string): Promise<People> {
    return { scenarios: await this.allOf(companyId), members: await this.directory.membersOf(companyId) };
  }

  async allOf(companyId: string): Promise<Scenario[]> {
    return (await this.database.sql<ScenarioRow[]>`${this.scenariosOf(companyId)} order by id`).map(
      toScenario,
    );
  }

  async list(companyId: string, query: NamedQuery): Promise<Page<Scenario>> {
    const { items, nextCursor } = await listPage<ScenarioRow>(
      this.database.sql,
      query,
      this.scenariosOf(companyId),
      BY_NAME,
    );
    return { items: items.map(toScenario), nextCursor };
  }

  private async save(
    type: 'Create' | 'Change',
    companyId: string,
    id: string,
    details: ScenarioDetails,
  ): Promise<Scenario> {
    await this.store.execute(scenarioDecider, { id, companyId }, { type, details });
    return this.get(companyId, id);
  }

  /** A site that the scenario already had may have been deleted since. */
  private async assertKnown(
    companyId: string,
    details: ScenarioDetails,
    keptSiteIds: string[],
  ): Promise<void> {
    const newSites = (details.siteIds ?? []).filter((id) => !keptSiteIds.includes(id));
    const named = [...newSites.map((id) => ({ type: 'site', id }) as const), ...everyoneIn(details)];
    const findStranger = async (): Promise<(typeof named)[number] | undefined> => {
      const known = await this.directory.knownTo(companyId);
      return named.find(({ type, id }) => !known.has(`${type} ${id}`));
    };
    const stranger = await this.feeds.upToDate('identity', findStranger, (found) => !found);
    if (stranger) throw new DomainError(`${stranger.type}_not_found` satisfies ProblemCode);
  }

  private scenariosOf(companyId: string): SqlFragment {
    return this.database
      .sql`select id, name, details, created_at from scenarios where company_id = ${companyId}`;
  }
}

function toScenario({ id, details, createdAt }: ScenarioRow): Scenario {
  return { id, ...details, createdAt };
}
