import { Controller } from '@nestjs/common';
import { type InboxItem, type InboxSummary, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { Inbox } from './inbox.ts';

@Controller()
export class InboxController {
  constructor(private readonly inbox: Inbox) {}

  @Route(routes.listInbox)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listInbox>,
  ): Promise<Page<InboxItem>> {
    return this.inbox.list(caller, query);
  }

  @Route(routes.getInboxSummary)
  summary(@Caller() caller: Member): Promise<InboxSummary> {
    return this.inbox.summary(caller);
  }

  @Route(routes.markInboxRead)
  async markRead(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.markInboxRead>,
  ): Promise<InboxSummary> {
    await this.inbox.markRead(caller, body.id, body.andOlder);
    return this.inbox.summary(caller);
  }
}
