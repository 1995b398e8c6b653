import { Controller, UseFilters } from '@nestjs/common';
import { type AuthUser, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, Route, type SignedInUser } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { SessionService } from '../sessions/session.service.ts';
import { UserService } from './user.service.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class UserController {
  constructor(
    private readonly users: UserService,
    private readonly sessions: SessionService,
  ) {}

  @Route(routes.getUser)
  async get(@Caller() caller: SignedInUser): Promise<AuthUser> {
    await this.sessions.assertAlive(caller.sessionId);
    return this.users.get(caller.userId);
  }

  @Route(routes.createUser)
  create(@Input() { body }: RouteInput<typeof routes.createUser>): Promise<AuthUser> {
    return this.users.create(body);
  }
}
