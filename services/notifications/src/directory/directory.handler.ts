import { Controller } from '@nestjs/common';
import {
  type CommandData,
  CompanyChanged,
  CompanyClosed,
  CompanyCreated,
  DescribeUser,
  MemberAdded,
  MemberChanged,
  MemberRemoved,
  type Recorded,
  SiteChanged,
  SiteCreated,
  SiteDeleted,
  UserErased,
} from '@valvur/contracts';
import { type AggregateRef, Database, OnCommand, OnEvent } from '@valvur/kit';
import { ContactService } from '../contacts/contact.service.ts';
import { Messages } from '../deliveries/messages.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { WebhookService } from '../webhooks/webhook.service.ts';

/** Keeps our copy of companies, sites and members. */
@Controller()
export class DirectoryHandler {
  constructor(
    private readonly database: Database,
    private readonly messages: Messages,
    private readonly scenarios: ScenarioService,
    private readonly contacts: ContactService,
    private readonly webhooks: WebhookService,
  ) {}

  @OnEvent(CompanyCreated)
  copyCompany({ aggregateId: id, data }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.database.insert('companies', { id, name: data.name, timeZone: data.timeZone });
  }

  @OnEvent(CompanyChanged)
  changeCompany({ aggregateId, data: { name, timeZone } }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.database.update('companies', aggregateId, { name, timeZone });
  }

  @OnEvent(CompanyClosed)
  eraseCompany({ aggregateId: companyId }: Recorded<typeof CompanyClosed>): Promise<void> {
    return this.messages.inTurn(companyId, async () => {
      const { sql } = this.database;
      const allIn = (table: string): Promise<AggregateRef[]> =>
        sql<AggregateRef[]>`select id, company_id from ${sql(table)} where company_id = ${companyId}`;
      for (const { id } of await allIn('contacts')) await this.contacts.erase(companyId, id);
      for (const { id } of await allIn('webhooks')) await this.webhooks.delete(companyId, id);
      await this.messages.erase(sql`company_id = ${companyId}`);
    });
  }

  @OnEvent(SiteCreated)
  copySite({ aggregateId: id, companyId, data }: Recorded<typeof SiteCreated>): Promise<void> {
    return this.database.insert('sites', { id, companyId, name: data.name, timeZone: data.timeZone });
  }

  @OnEvent(SiteChanged)
  changeSite({ aggregateId, data: { name, timeZone } }: Recorded<typeof SiteChanged>): Promise<void> {
    return this.database.update('sites', aggregateId, { name, timeZone });
  }

  @OnEvent(SiteDeleted)
  async forgetSite({ aggregateId }: Recorded<typeof SiteDeleted>): Promise<void> {
    await this.database.sql`delete from sites where id = ${aggregateId}`;
  }

  @OnEvent(MemberAdded, MemberChanged)
  async keepMember({
    aggregateId,
    data,
  }: Recorded<typeof MemberAdded | typeof MemberChanged>): Promise<void> {
    await this.database.sql`
      insert into members (company_id, user_id, role, site_ids)
      values (${aggregateId}, ${data.userId}, ${data.role}, ${data.siteIds}::uuid[])
      on conflict (company_id, user_id) do update set role = excluded.role, site_ids = excluded.site_ids`;
  }

  @OnEvent(MemberRemoved)
  async removeMember({ aggregateId: companyId, data }: Recorded<typeof MemberRemoved>): Promise<void> {
    await this.scenarios.dropRecipient(companyId, data.userId);
    await this.database.sql`delete from members where company_id = ${companyId} and user_id = ${data.userId}`;
  }

  @OnCommand(DescribeUser)
  async describeUser({ userId: id, ...description }: CommandData<typeof DescribeUser>): Promise<void> {
    const { sql } = this.database;
    await sql`
      insert into users ${sql({ id, ...description })}
      on conflict (id) do update set ${sql(description)} where users.at_micros < excluded.at_micros`;
  }

  @OnEvent(UserErased)
  async eraseUser({ aggregateId: id }: Recorded<typeof UserErased>): Promise<void> {
    const { sql } = this.database;
    await sql`delete from users where id = ${id}`;
    await sql`insert into users (id, at_micros) values (${id}, ${Number.MAX_SAFE_INTEGER})`;
    await sql`delete from push_subscriptions where user_id = ${id}`;
    await this.messages.forgetPerson(id);
  }
}
