import { Controller, UseFilters } from '@nestjs/common';
import { type AuthSession, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, Route, type SignedInUser } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { SessionService } from './session.service.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class SessionController {
  constructor(private readonly sessions: SessionService) {}

  @Route(routes.issueToken)
  issueToken(@Input() { query, body }: RouteInput<typeof routes.issueToken>): Promise<AuthSession> {
    return query.grant_type === 'password' ? this.sessions.signIn(body) : this.sessions.refresh(body);
  }

  @Route(routes.logOut)
  logOut(
    @Caller() caller: SignedInUser,
    @Input() { query }: RouteInput<typeof routes.logOut>,
  ): Promise<void> {
    return this.sessions.logOut(caller, query.scope);
  }
}
