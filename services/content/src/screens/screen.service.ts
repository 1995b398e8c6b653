import { Injectable } from '@nestjs/common';
import type { Screen, ScreenDetails } from '@valvur/contracts';
import { type AggregateRef, Database, DomainError, EventStore, newId, type Reach } from '@valvur/kit';
import { OwnerTurns } from '../copies/owner-turns.ts';
import { ScreenCodes } from './screen-codes.ts';
import { ScreenQueries } from './screen-queries.ts';
import { screenDecider, type Successors } from './screen.decider.ts';

const MAX_SCREENS = 500;

@Injectable()
export class ScreenService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: OwnerTurns,
    private readonly queries: ScreenQueries,
    private readonly codes: ScreenCodes,
  ) {}

  create(caller: Reach, details: ScreenDetails): Promise<Screen> {
    const { companyId } = caller;
    const id = newId();
    return this.withSensors(caller, details, async () => {
      if ((await this.allOf(companyId)).length >= MAX_SCREENS)
        throw new DomainError('too_many', `The limit is ${MAX_SCREENS} screens`);
      await this.store.execute(screenDecider, { id, companyId }, { type: 'Create', details });
      await this.codes.issue(id);
      return this.queries.get(caller, id);
    });
  }

  update(caller: Reach, id: string, details: ScreenDetails): Promise<Screen> {
    return this.withSensors(caller, details, async () => {
      await this.queries.get(caller, id);
      await this.store.execute(
        screenDecider,
        { id, companyId: caller.companyId },
        { type: 'Change', details },
      );
      return this.queries.get(caller, id);
    });
  }

  replaceCode(caller: Reach, id: string): Promise<Screen> {
    return this.turns.take(caller.companyId, async () => {
      await this.queries.get(caller, id);
      await this.store.execute(screenDecider, { id, companyId: caller.companyId }, { type: 'ReplaceCode' });
      await this.codes.issue(id);
      return this.queries.get(caller, id);
    });
  }

  delete(caller: Reach, id: string): Promise<void> {
    return this.turns.take(caller.companyId, async () => {
      await this.queries.get(caller, id);
      await this.erase({ id, companyId: caller.companyId });
    });
  }

  async eraseAllOf(companyId: string): Promise<void> {
    for (const screen of await this.allOf(companyId)) await this.erase(screen);
  }

  follow(companyId: string | null, successors: Successors): Promise<void> {
    return this.turns.takeEvenIfClosed(companyId, async () => {
      const showing = await this.database.sql<AggregateRef[]>`
        select id, company_id from screens
        where company_id = ${companyId} and sensor_ids && ${[...successors.keys()]}::uuid[]`;
      for (const screen of showing)
        await this.store.execute(screenDecider, screen, { type: 'Follow', successors });
    });
  }

  /** Looked for again in the company's turn, so that one that is deleted meanwhile is not left on a screen. */
  private async withSensors(
    caller: Reach,
    { sensorIds }: ScreenDetails,
    save: () => Promise<Screen>,
  ): Promise<Screen> {
    await this.queries.assertSensors(caller, sensorIds);
    return this.turns.take(caller.companyId, async () => {
      if (!(await this.queries.hasSensors(caller, sensorIds))) throw new DomainError('sensor_not_found');
      return save();
    });
  }

  private async erase(screen: AggregateRef): Promise<void> {
    await this.store.execute(screenDecider, screen, { type: 'Delete' });
    await this.codes.withdraw(screen.id);
  }

  private async allOf(companyId: string): Promise<AggregateRef[]> {
    return this.database.sql<
      AggregateRef[]
    >`select id, company_id from screens where company_id = ${companyId}`;
  }
}
