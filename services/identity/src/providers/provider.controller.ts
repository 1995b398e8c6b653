import { Controller, Inject, Req, Res, UseFilters } from '@nestjs/common';
import { type AuthSettings, type Destination, type Empty, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Client, type ClientInfo, CONFIG, Input, Route, type SignedInUser } from '@valvur/kit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ProofOfPresence } from '../account/proof-of-presence.ts';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import type { IdentityConfig } from '../config.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { SsoSignIn } from '../sso/sso-sign-in.ts';
import { Identities } from './identities.ts';
import { ProviderSignIn } from './provider-sign-in.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class ProviderController {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly providers: ProviderSignIn,
    private readonly identities: Identities,
    private readonly sso: SsoSignIn,
    private readonly proof: ProofOfPresence,
    private readonly limits: RateLimits,
  ) {}

  @Route(routes.getAuthSettings)
  settings(): AuthSettings {
    const { OPENID_PROVIDERS, ALLOW_SIGNUP, ALLOW_WEB3 } = this.config;
    const providers = Object.entries(OPENID_PROVIDERS).map(([name, { label }]) => ({ name, label }));
    return { providers, disable_signup: !ALLOW_SIGNUP, web3: ALLOW_WEB3 };
  }

  @Route(routes.authorize)
  async authorize(
    @Client() client: ClientInfo,
    @Input() { query }: RouteInput<typeof routes.authorize>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.limits.request(client);
    await reply.redirect(await this.providers.begin(query));
  }

  @Route(routes.finishAuthorization)
  async finish(
    @Input() { query }: RouteInput<typeof routes.finishAuthorization>,
    @Req() { url }: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await reply.redirect(await this.providers.finish(query.state, url.slice(url.indexOf('?') + 1)));
  }

  @Route(routes.linkIdentity)
  async link(
    @Caller() caller: SignedInUser,
    @Input() { query }: RouteInput<typeof routes.linkIdentity>,
  ): Promise<Destination> {
    await this.proof.requireRecentSignIn(caller);
    return { url: await this.providers.begin(query, caller.sessionId) };
  }

  @Route(routes.unlinkIdentity)
  async unlink(
    @Caller() caller: SignedInUser,
    @Input() { params }: RouteInput<typeof routes.unlinkIdentity>,
  ): Promise<Empty> {
    await this.proof.requireRecentSignIn(caller);
    await this.identities.unlink(caller.userId, params.id);
    return {};
  }

  @Route(routes.startSso)
  async startSso(
    @Client() client: ClientInfo,
    @Input() { body }: RouteInput<typeof routes.startSso>,
  ): Promise<Destination> {
    await this.limits.request(client);
    return { url: await this.sso.startPage(body) };
  }
}
