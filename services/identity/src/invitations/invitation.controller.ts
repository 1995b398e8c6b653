import { Controller, UseFilters } from '@nestjs/common';
import { type Invitation, type InvitationOffer, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { AsProblemFilter } from '../auth-errors/as-problem.filter.ts';
import { InvitationQueries } from './invitation-queries.ts';
import { InvitationService } from './invitation.service.ts';

@Controller()
@UseFilters(AsProblemFilter)
export class InvitationController {
  constructor(
    private readonly invitations: InvitationService,
    private readonly queries: InvitationQueries,
  ) {}

  @Route(routes.listInvitations)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listInvitations>,
  ): Promise<Page<Invitation>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.createInvitation)
  create(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.createInvitation>,
  ): Promise<Invitation> {
    return this.invitations.send(caller, body);
  }

  @Route(routes.revokeInvitation)
  revoke(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.revokeInvitation>,
  ): Promise<void> {
    return this.invitations.revoke(caller, params.id);
  }

  @Route(routes.previewInvitation)
  preview(@Input() { body }: RouteInput<typeof routes.previewInvitation>): Promise<InvitationOffer> {
    return this.invitations.preview(body.token);
  }

  @Route(routes.acceptInvitation)
  accept(@Input() { body }: RouteInput<typeof routes.acceptInvitation>): Promise<void> {
    return this.invitations.accept(body);
  }
}
