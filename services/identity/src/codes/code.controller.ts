import { Controller, UseFilters } from '@nestjs/common';
import {
  type AuthSession,
  type AuthUser,
  type Empty,
  type HalfConfirmed,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Client, type ClientInfo, Input, Route } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { CodeRedemption } from './code-redemption.ts';
import { CodeRequests } from './code-requests.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class CodeController {
  constructor(
    private readonly requests: CodeRequests,
    private readonly redemption: CodeRedemption,
    private readonly limits: RateLimits,
  ) {}

  @Route(routes.signUp)
  async signUp(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.signUp>,
  ): Promise<AuthUser> {
    await this.limits.request(client);
    return this.requests.signUp(body, query.redirect_to);
  }

  @Route(routes.requestCode)
  async requestCode(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.requestCode>,
  ): Promise<Empty> {
    await this.limits.request(client);
    await this.requests.signInCode(body, query.redirect_to);
    return {};
  }

  @Route(routes.recoverPassword)
  async recover(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.recoverPassword>,
  ): Promise<Empty> {
    await this.limits.request(client);
    await this.requests.recovery(body.email, query.redirect_to);
    return {};
  }

  @Route(routes.resendCode)
  async resend(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.resendCode>,
  ): Promise<Empty> {
    await this.limits.request(client);
    await this.requests.resend(body, query.redirect_to);
    return {};
  }

  @Route(routes.verifyCode)
  async verify(
    @Client() client: ClientInfo,
    @Input() { body }: RouteInput<typeof routes.verifyCode>,
  ): Promise<AuthSession | HalfConfirmed> {
    await this.limits.request(client);
    return this.redemption.verify(body, client);
  }
}
