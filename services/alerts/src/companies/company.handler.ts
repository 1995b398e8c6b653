import { Controller } from '@nestjs/common';
import {
  type CommandData,
  CompanyChanged,
  CompanyClosed,
  CompanyCreated,
  NameUser,
  type Recorded,
  ruleFromPreset,
  SiteChanged,
  SiteCreated,
  SiteDeleted,
  STARTING_PRESETS,
  UserErased,
} from '@valvur/contracts';
import { Database, OnCommand, OnEvent } from '@valvur/kit';
import { RuleService } from '../rules/rule.service.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { WatchKeeper } from '../watches/watch-keeper.ts';

/** Keeps our copy of companies, sites and users' names. */
@Controller()
export class CompanyHandler {
  constructor(
    private readonly database: Database,
    private readonly turns: CompanyTurns,
    private readonly keeper: WatchKeeper,
    private readonly rules: RuleService,
  ) {}

  @OnEvent(CompanyCreated)
  start({ aggregateId: id, data }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.rezone(id, async () => {
      await this.database.insert('companies', { id, timeZone: data.timeZone });
      for (const preset of STARTING_PRESETS)
        await this.rules.add(id, ruleFromPreset(preset, data.language), null);
    });
  }

  @OnEvent(CompanyChanged)
  change({ aggregateId: id, data: { timeZone } }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.rezone(id, () => this.database.update('companies', id, { timeZone }));
  }

  /** Nobody is left who could turn the company's rules off, so they stop reaching anyone. */
  @OnEvent(CompanyClosed)
  async eraseAddresses({ aggregateId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.database.sql`delete from addresses where company_id = ${aggregateId}`;
  }

  @OnEvent(SiteCreated)
  copySite({
    aggregateId: id,
    companyId,
    data: { name, timeZone },
  }: Recorded<typeof SiteCreated>): Promise<void> {
    // Its gateways come by another feed, and may be watched already.
    return this.rezone(companyId, () => this.database.insert('sites', { id, companyId, name, timeZone }));
  }

  @OnEvent(SiteChanged)
  changeSite({ aggregateId, companyId, data }: Recorded<typeof SiteChanged>): Promise<void> {
    return this.rezone(companyId, () => this.database.update('sites', aggregateId, data));
  }

  @OnEvent(SiteDeleted)
  forgetSite({ aggregateId, companyId }: Recorded<typeof SiteDeleted>): Promise<void> {
    return this.rezone(companyId, () => this.database.sql`delete from sites where id = ${aggregateId}`);
  }

  @OnCommand(NameUser)
  nameUser({ userId, name, atMicros }: CommandData<typeof NameUser>): Promise<void> {
    return this.keepName(userId, name, atMicros);
  }

  /** Dated so that no name that is still on its way can come back. */
  @OnEvent(UserErased)
  eraseUser({ aggregateId }: Recorded<typeof UserErased>): Promise<void> {
    return this.keepName(aggregateId, '', Number.MAX_SAFE_INTEGER);
  }

  private async keepName(id: string, name: string, atMicros: number): Promise<void> {
    await this.database.sql`
      insert into users (id, name, at_micros) values (${id}, ${name}, ${atMicros})
      on conflict (id) do update set name = excluded.name, at_micros = excluded.at_micros where users.at_micros < excluded.at_micros`;
  }

  private rezone(companyId: string | null, change: () => Promise<unknown>): Promise<void> {
    return this.turns.alone(companyId, async () => {
      await change();
      await this.keeper.refresh('company_id', companyId);
    });
  }
}
