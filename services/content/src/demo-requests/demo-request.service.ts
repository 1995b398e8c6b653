import { Inject, Injectable } from '@nestjs/common';
import {
  type DemoRequest,
  type DemoRequestQuery,
  type DemoRequestState,
  forEachLanguage,
  type Page,
  type RequestDemo,
  SendLetter,
} from '@valvur/contracts';
import {
  Clock,
  CommandOutbox,
  CONFIG,
  Database,
  DomainError,
  EventStore,
  listPage,
  networkOf,
  newId,
  RateCounter,
  type SqlFragment,
} from '@valvur/kit';
import type { ContentConfig } from '../config.ts';
import { SiteSettingsService } from '../site/site-settings.service.ts';
import { demoRequestLetter } from './demo-request-letter.ts';
import { demoRequestDecider } from './demo-request.decider.ts';

const DAY_MS = 24 * 60 * 60_000;

/** A flood from many addresses is still stored and listed, but does not bury the mailbox. */
const MAILS = { times: 100, minutes: 60 };

@Injectable()
export class DemoRequestService {
  constructor(
    @Inject(CONFIG) private readonly config: ContentConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly rates: RateCounter,
    private readonly settings: SiteSettingsService,
    private readonly commands: CommandOutbox,
    private readonly clock: Clock,
  ) {}

  async receive(request: RequestDemo, clientAddress: string): Promise<void> {
    const rate = { times: this.config.DEMO_REQUESTS_PER_HOUR, minutes: 60 };
    await this.rates.enforce(`demo:${networkOf(clientAddress)}`, rate);

    await this.database.exclusively(`demo-request-of-${request.email}`, async () => {
      if (await this.isRepeat(request)) return;
      const id = newId();
      await this.database.insert('demo_request_details', { id, ...request, clientAddress });
      await this.store.execute(demoRequestDecider, { id, companyId: null }, { type: 'Receive' });
      if (await this.rates.admits('demo-mail', MAILS)) await this.tellSales(request);
    });
  }

  list(query: DemoRequestQuery): Promise<Page<DemoRequest>> {
    const { database } = this;
    return listPage<DemoRequest>(
      database.sql,
      query,
      database.sql`${this.requests()} ${database.andEquals('state', query.state)}`,
      { sortable: { name: 'text', receivedAt: 'time' }, searched: ['name', 'email', 'phone', 'message'] },
    );
  }

  async mark(id: string, state: DemoRequestState): Promise<DemoRequest> {
    await this.store.execute(demoRequestDecider, { id, companyId: null }, { type: 'Mark', state });
    const [request] = await this.database.sql<DemoRequest[]>`${this.requests()} and id = ${id}`;
    if (!request) throw new DomainError('demo_request_not_found');
    return request;
  }

  erase(id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(demoRequestDecider, { id, companyId: null }, { type: 'Erase' });
      await this.database.sql`delete from demo_request_details where id = ${id}`;
    });
  }

  /** A visitor whose answer was lost presses the button again. */
  private async isRepeat({ name, email, phone, message }: RequestDemo): Promise<boolean> {
    const earlier = await this.database.sql`
      ${this.requests()} and (name, email, phone, message) = (${name}, ${email}, ${phone}, ${message})
        and received_at > ${this.clock.after(-DAY_MS)}`;
    return earlier.length > 0;
  }

  private async tellSales(request: RequestDemo): Promise<void> {
    await this.commands.send(SendLetter, {
      topic: 'sales',
      companyId: null,
      recipients: [await this.settings.staffAt('salesEmail')],
      wording: forEachLanguage((language) => demoRequestLetter(request, language)),
      replyTo: request.email,
    });
  }

  private requests(): SqlFragment {
    return this.database.sql`select * from demo_requests join demo_request_details using (id) where true`;
  }
}
