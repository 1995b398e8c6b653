import { Resolver } from 'node:dns/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { SsoConnection, SsoSettings } from '@valvur/contracts';
import { CONFIG, Database, DomainError, EventStore, Log, Vault, violatedConstraint } from '@valvur/kit';
import { v5 } from 'uuid';
import type { IdentityConfig } from '../config.ts';
import { IdTokens } from '../providers/id-tokens.ts';
import { type SsoCommand, ssoDecider } from './sso.decider.ts';

/** A company's settings for single sign-on. */
@Injectable()
export class SsoService {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly idTokens: IdTokens,
    private readonly vault: Vault,
    private readonly log: Log,
  ) {}

  async find(companyId: string): Promise<SsoConnection | null> {
    const [row] = await this.database.sql<Pick<SsoConnection, 'settings' | 'verified'>[]>`
      select settings, verified_domain is not null as verified from sso_connections where company_id = ${companyId}`;
    if (!row) return null;
    const { domain } = row.settings;
    const proof = this.vault.sign(`domain:${companyId}:${domain}`);
    return { ...row, dnsRecord: { name: `_valvur.${domain}`, value: `valvur-verification=${proof}` } };
  }

  async configure(companyId: string, settings: SsoSettings): Promise<SsoConnection> {
    try {
      await this.idTokens.discover({ ...settings, namedBy: 'company' });
    } catch (error) {
      this.log.info({ companyId, cause: String(error) }, 'An issuer was refused');
      const message = 'It must be a public HTTPS address whose discovery document gives this very issuer';
      throw new DomainError('issuer_unreachable', message, [{ path: 'issuer', message }]);
    }
    await this.database.transaction(async () => {
      const before = (await this.find(companyId))?.settings;
      await this.execute(companyId, { type: 'Configure', settings });
      const isSameProvider = (['issuer', 'clientId', 'domain'] as const).every(
        (key) => before?.[key] === settings[key],
      );
      if (!isSameProvider) await this.endSessions(companyId);
    });
    return this.get(companyId);
  }

  async verifyDomain(companyId: string): Promise<SsoConnection> {
    const { settings, dnsRecord } = await this.get(companyId);
    const resolver = new Resolver({ timeout: 3_000, tries: 2 });
    if (this.config.DNS_SERVERS) resolver.setServers(this.config.DNS_SERVERS);
    const records = await resolver.resolveTxt(dnsRecord.name).catch(() => []);
    if (!records.some((parts) => parts.join('') === dnsRecord.value))
      throw new DomainError('domain_not_verified');

    await this.execute(companyId, { type: 'VerifyDomain', domain: settings.domain }).catch(
      (error: unknown) => {
        throw violatedConstraint(error) === 'sso_connections_verified_domain_key'
          ? new DomainError('domain_taken')
          : error;
      },
    );
    return this.get(companyId);
  }

  remove(companyId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.execute(companyId, { type: 'Remove' });
      await this.endSessions(companyId);
    });
  }

  private async endSessions(companyId: string): Promise<void> {
    await this.database.sql`delete from sessions where sso_company_id = ${companyId}`;
  }

  private async get(companyId: string): Promise<SsoConnection> {
    const connection = await this.find(companyId);
    if (!connection) throw new DomainError('sso_not_found');
    return connection;
  }

  private async execute(companyId: string, command: SsoCommand): Promise<void> {
    await this.store.execute(ssoDecider, { id: v5('sso', companyId), companyId }, command);
  }
}
