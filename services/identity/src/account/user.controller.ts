import { Controller, UseFilters } from '@nestjs/common';
import { type AuthUser, type Empty, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, Route, type SignedInUser } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { UserViews } from '../users/user-views.ts';
import { ProfileService } from './profile.service.ts';
import { ProofOfPresence } from './proof-of-presence.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class UserController {
  constructor(
    private readonly users: UserViews,
    private readonly profile: ProfileService,
    private readonly proof: ProofOfPresence,
  ) {}

  @Route(routes.getUser)
  get(@Caller() caller: SignedInUser): Promise<AuthUser> {
    return this.users.of(caller.userId, caller.ssoCompanyId);
  }

  @Route(routes.updateUser)
  update(
    @Caller() caller: SignedInUser,
    @Input() { query, body }: RouteInput<typeof routes.updateUser>,
  ): Promise<AuthUser> {
    return this.profile.update(caller, body, query.redirect_to);
  }

  @Route(routes.reauthenticate)
  async reauthenticate(@Caller() caller: SignedInUser): Promise<Empty> {
    await this.proof.sendNonce(caller);
    return {};
  }
}
