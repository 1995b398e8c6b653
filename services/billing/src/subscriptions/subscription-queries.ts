import { Injectable } from '@nestjs/common';
import {
  type BillingStanding,
  type Page,
  type Subscription,
  type SubscriptionQuery,
  SubscriptionState,
} from '@valvur/contracts';
import { Database, DomainError, listPage, type SqlFragment } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { earliestEndOn, leastQuantities, type Standing } from './standing.ts';

export interface SubscriptionRef {
  id: string;
  companyId: string;
}

type SubscriptionRow = Pick<
  Subscription,
  'id' | 'companyId' | 'companyName' | 'state' | 'renewsOn' | 'acceptedBy' | 'acceptedAt'
> & {
  standing: Standing;
};

/** Without a company, each of these looks at every company's. */
@Injectable()
export class SubscriptionQueries {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async list(query: SubscriptionQuery, companyId: string | undefined): Promise<Page<Subscription>> {
    const { database } = this;
    const { sql } = database;
    const ofPlan = query.plan ? sql`and standing #>> '{terms,plan}' = ${query.plan}` : sql``;
    const { items, nextCursor } = await listPage<SubscriptionRow>(
      sql,
      query,
      sql`${this.subscriptionsOf(companyId)} ${database.andEquals('state', query.state)} ${ofPlan}`,
      { sortable: { companyName: 'text', acceptedAt: 'time' }, searched: ['companyName', 'acceptedBy'] },
    );
    return { items: items.map((row) => this.shown(row)), nextCursor };
  }

  async find(id: string, companyId: string | undefined): Promise<Subscription | undefined> {
    const [row] = await this.database.sql<
      SubscriptionRow[]
    >`${this.subscriptionsOf(companyId)} and subscriptions.id = ${id}`;
    return row && this.shown(row);
  }

  async get(id: string, companyId: string | undefined): Promise<Subscription> {
    const subscription = await this.find(id, companyId);
    if (!subscription) throw new DomainError('subscription_not_found');
    return subscription;
  }

  async standingOf({ id }: SubscriptionRef): Promise<Standing> {
    const [{ standing }] = await this.database.sql<
      [{ standing: Standing }]
    >`select standing from subscriptions where id = ${id}`;
    return standing;
  }

  async runningOf(companyId: string): Promise<SubscriptionRef[]> {
    return this.database.sql<
      SubscriptionRef[]
    >`select id, company_id from subscriptions where company_id = ${companyId} and state <> 'ended'`;
  }

  async due(): Promise<SubscriptionRef[]> {
    return this.database.sql<SubscriptionRef[]>`
      select id, company_id from subscriptions where state <> 'ended' and renews_on <= ${this.calendar.today()} order by renews_on, id`;
  }

  async bestStateOf(companyId: string): Promise<BillingStanding['subscription']> {
    const rows = await this.database.sql<
      { state: string }[]
    >`select distinct state from subscriptions where company_id = ${companyId}`;
    return SubscriptionState.options.find((state) => rows.some((row) => row.state === state)) ?? 'none';
  }

  private shown({ standing, ...row }: SubscriptionRow): Subscription {
    const { offerId, office, terms, startsOn, endsOn, credit, contractRevision } = standing;
    const least = leastQuantities(standing, this.calendar.today());
    return {
      ...row,
      offerId,
      office,
      terms,
      startsOn,
      endsOn,
      credit,
      contractRevision,
      leastQuantities: least,
      earliestEndOn: earliestEndOn(standing),
    };
  }

  private subscriptionsOf(companyId: string | undefined): SqlFragment {
    return this.database.sql`
      select subscriptions.id, company_id, coalesce(name, '') as company_name, standing, state, renews_on, accepted_by, accepted_at
      from subscriptions
        join acceptances on subscription_id = subscriptions.id
        left join companies on companies.id = company_id
      where true ${this.database.andEquals('company_id', companyId)}`;
  }
}
