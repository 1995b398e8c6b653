import { Injectable } from '@nestjs/common';
import type { InboxItem, InboxQuery, InboxSummary, Page } from '@valvur/contracts';
import { Clock, Database, listPage, type Member, type SqlFragment } from '@valvur/kit';
import type { MessageChannel, OutgoingMessage, SendResult } from '../channels/channel.ts';
import { alarmIn } from '../deliveries/envelope.ts';
import { linesOf } from '../letters/letter.ts';
import { pathOf } from '../letters/paths.ts';

/** Each member's in-app list, which is a channel like the others. */
@Injectable()
export class Inbox implements MessageChannel {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async send({ id, companyId, address: userId, letter, matter }: OutgoingMessage): Promise<SendResult> {
    const { sql } = this.database;
    const { alarmId = null, siteId = null, severity = null } = alarmIn(matter) ?? {};
    const words = {
      title: letter.heading ?? letter.subject,
      body: linesOf(letter).join('\n'),
      path: pathOf(matter),
    };
    const item = {
      id,
      companyId,
      userId,
      siteId,
      topic: matter.topic,
      alarmId,
      severity,
      ...words,
      createdAt: this.clock.now(),
    };
    await sql`insert into inbox_items ${sql(item)} on conflict do nothing`;
    return { outcome: 'delivered' };
  }

  list(caller: Member, query: InboxQuery): Promise<Page<InboxItem>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select id, topic, alarm_id, severity, title, body, path, read, created_at from inbox_items
        where ${this.isOwn(caller)} ${query.unread === undefined ? sql`` : sql`and read <> ${query.unread}`}`,
    );
  }

  async summary(caller: Member): Promise<InboxSummary> {
    const [summary] = await this.database.sql<[InboxSummary]>`
      select count(*) as unread from inbox_items where ${this.isOwn(caller)} and not read`;
    return summary;
  }

  async markRead(caller: Member, id: string, andOlder: boolean): Promise<void> {
    await this.database.sql`
      update inbox_items set read = true
      where ${this.isOwn(caller)} and not read and (id = ${id} or ${andOlder} and id < ${id})`;
  }

  /** An API key's id is no user's, so its list is empty. */
  private isOwn({ actor, companyId, siteIds }: Member): SqlFragment {
    const { sql } = this.database;
    const atSite = siteIds ? sql`and (alarm_id is null or site_id = any(${siteIds}::uuid[]))` : sql``;
    return sql`user_id = ${actor.id} and company_id = ${companyId} ${atSite}`;
  }
}
