import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type ApiKeyGrant, type AssuranceLevel, type Grant, GrantRequest, subjects } from '@valvur/contracts';
import { Background, Broker, Clock, CONFIG, Database, Log, serve } from '@valvur/kit';
import type { IdentityConfig } from '../config.ts';
import { type MembershipFacts, type SessionFacts, sessionGrant } from './session-grant.ts';

/** Tells every service, itself included, what a session or an API key may do at this moment. */
@Injectable()
export class GrantResponder implements OnApplicationBootstrap {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.background.start('grants', (signal) =>
      serve(this.broker.connection, subjects.grants, { signal, log: this.log }, async (message) => {
        const request = GrantRequest.parse(message.json());
        const grant = await (request.type === 'session'
          ? this.ofSession(request.sessionId, request.aal)
          : this.ofApiKey(request.secretHash));
        return JSON.stringify(grant);
      }),
    );
  }

  private async ofSession(sessionId: string, aal: AssuranceLevel): Promise<Grant> {
    const { sql } = this.database;
    const [session] = await sql<SessionFacts[]>`
      select user_id, sessions.id as session_id, least(aal, ${aal}) as aal, sso_company_id, staff,
        exists (select from factors where factors.user_id = users.id and status = 'verified') as has_factor
      from sessions join accounts using (user_id) join users on users.id = user_id
      where sessions.id = ${sessionId} and (banned_until is null or banned_until <= ${this.clock.now()})`;
    if (!session) return { type: 'revoked' };

    const memberships = await sql<MembershipFacts[]>`
      select id, role, site_ids, suspended, requires_second_factor,
        verified_domain is not null and (settings -> 'required')::boolean as requires_sso
      from members join companies on id = company_id left join sso_connections using (company_id)
      where user_id = ${session.userId}
      order by joined_at, id`;
    return sessionGrant(session, memberships, this.config.STAFF_NEED_SECOND_FACTOR);
  }

  private async ofApiKey(secretHash: string): Promise<Grant> {
    const [key] = await this.database.sql<Omit<ApiKeyGrant, 'type'>[]>`
      update api_key_secrets set last_used_at = ${this.clock.now()}
      from api_keys join companies on companies.id = company_id
      where secret_hash = ${secretHash} and api_keys.id = key_id and not closed
      returning key_id, company_id, scopes, site_ids, suspended, expires_at`;
    return key ? { type: 'api-key', ...key } : { type: 'revoked' };
  }
}
