import { Controller, UseFilters } from '@nestjs/common';
import {
  type AuthSession,
  type AuthUser,
  type Empty,
  type HalfConfirmed,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Client, type ClientInfo, Clock, Input, Route } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { CodeRedemption } from './code-redemption.ts';
import { CodeRequests } from './code-requests.ts';

const EVEN_TIME_MS = 150;

@Controller()
@UseFilters(AuthErrorFilter)
export class CodeController {
  constructor(
    private readonly requests: CodeRequests,
    private readonly redemption: CodeRedemption,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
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
    return this.inEvenTime(this.requests.signInCode(body, query.redirect_to));
  }

  @Route(routes.recoverPassword)
  async recover(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.recoverPassword>,
  ): Promise<Empty> {
    await this.limits.request(client);
    return this.inEvenTime(this.requests.recovery(body.email, query.redirect_to));
  }

  @Route(routes.resendCode)
  async resend(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.resendCode>,
  ): Promise<Empty> {
    await this.limits.request(client);
    return this.inEvenTime(this.requests.resend(body, query.redirect_to));
  }

  @Route(routes.verifyCode)
  async verify(
    @Client() client: ClientInfo,
    @Input() { body }: RouteInput<typeof routes.verifyCode>,
  ): Promise<AuthSession | HalfConfirmed> {
    await this.limits.request(client);
    return this.redemption.verify(body, client);
  }

  /** Sending takes longer than not sending, which would tell whether the address has an account. */
  private async inEvenTime(work: Promise<void>): Promise<Empty> {
    await Promise.all([work, this.clock.sleep(EVEN_TIME_MS)]);
    return {};
  }
}
