import { Inject, Injectable } from '@nestjs/common';
import {
  type AuthSession,
  Id,
  linkTo,
  type RouteInput,
  type routes,
  type SsoClient,
  ssoProviderOf,
  type SsoSettings,
  type TokenRequest,
} from '@valvur/contracts';
import { actAs, type ClientInfo, CONFIG, Database, DomainError } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { CompanyService } from '../companies/company.service.ts';
import type { IdentityConfig } from '../config.ts';
import { InvitationService } from '../invitations/invitation.service.ts';
import { allowedRedirect } from '../limits/redirects.ts';
import { IdTokens } from '../providers/id-tokens.ts';
import { Identities } from '../providers/identities.ts';
import { identityInClaims } from '../providers/outside-identity.ts';
import { SessionService } from '../sessions/session.service.ts';
import { Accounts } from '../users/accounts.ts';
import { roleFromGroups } from './role-from-groups.ts';

interface VerifiedConnection {
  companyId: string;
  companyName: string;
  settings: SsoSettings;
}

@Injectable()
export class SsoSignIn {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly idTokens: IdTokens,
    private readonly identities: Identities,
    private readonly accounts: Accounts,
    private readonly companies: CompanyService,
    private readonly invitations: InvitationService,
    private readonly sessions: SessionService,
  ) {}

  /** Our own page, which starts keycloak-js. */
  async startPage({
    domain,
    provider_id,
    redirect_to,
  }: RouteInput<typeof routes.startSso>['body']): Promise<string> {
    const connection = await this.find({ domain, companyId: provider_id });
    if (!connection) throw new AuthError('sso_provider_not_found');
    const url = linkTo(this.config.PUBLIC_URL, 'sso');
    url.searchParams.set('company', connection.companyId);
    const back = allowedRedirect(redirect_to, this.config);
    if (back) url.searchParams.set('redirect_to', back.href);
    return url.href;
  }

  async clientOf(companyId: string): Promise<SsoClient> {
    const connection = await this.find({ companyId });
    if (!connection) throw new DomainError('sso_not_found');
    const { issuer, clientId } = connection.settings;
    return { companyId, companyName: connection.companyName, issuer, clientId };
  }

  async signIn(request: TokenRequest, client: ClientInfo): Promise<AuthSession> {
    const connection = await this.find({
      companyId: Id.safeParse(request.provider?.slice('sso:'.length)).data,
    });
    if (!connection) throw new AuthError('sso_provider_not_found');
    const { companyId, settings } = connection;

    const claims = await this.idTokens.verify({ ...settings, namedBy: 'company' }, request);
    const identity = identityInClaims(ssoProviderOf(companyId), claims);
    const { email, emailVerified } = identity;
    if (!emailVerified || !email?.endsWith(`@${settings.domain}`)) {
      throw new AuthError(
        'sso_not_allowed',
        `The provider must give a verified address at ${settings.domain}`,
      );
    }

    const userId = await this.database.transaction(async () => {
      const id = await this.identities.userOf(identity, (fields) => this.accounts.create(fields));
      const membership = await this.database
        .sql`select from members where user_id = ${id} and company_id = ${companyId}`;
      if (membership.length > 0) return id;

      actAs({ type: 'user', id });
      // An invitation says more than a group does: it may limit them to sites.
      if (await this.invitations.acceptWaiting(companyId, email, id)) return id;
      const role = roleFromGroups(claims[settings.groupsClaim], settings);
      if (!role) throw new AuthError('sso_not_allowed');
      await this.companies.execute(companyId, {
        type: 'AddMember',
        userId: id,
        access: { role, siteIds: null },
      });
      return id;
    });
    return this.sessions.open(userId, 'sso', client, { ssoCompanyId: companyId });
  }

  private async find({
    domain,
    companyId,
  }: {
    domain?: string;
    companyId?: string;
  }): Promise<VerifiedConnection | undefined> {
    const [connection] = await this.database.sql<VerifiedConnection[]>`
      select company_id, name as company_name, settings from sso_connections join companies on id = company_id
      where verified_domain is not null
        and (verified_domain = ${domain?.trim().toLowerCase() ?? null} or company_id = ${companyId ?? null})`;
    return connection;
  }
}
