import { Inject, Injectable } from '@nestjs/common';
import type { AuthSession, TokenRequest } from '@valvur/contracts';
import { type ClientInfo, Clock, CONFIG, Database } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';
import { SessionService } from '../sessions/session.service.ts';
import { Identities } from './identities.ts';
import { spendProof } from './spend-proof.ts';
import { MAX_AGE_MS, walletThatSigned } from './web3-proof.ts';

@Injectable()
export class Web3SignIn {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly identities: Identities,
    private readonly sessions: SessionService,
    private readonly clock: Clock,
  ) {}

  async signIn(
    { chain, message = '', signature = '' }: TokenRequest,
    client: ClientInfo,
  ): Promise<AuthSession> {
    if (!this.config.ALLOW_WEB3) throw new AuthError('web3_provider_disabled');
    if (chain !== 'ethereum' && chain !== 'solana') throw new AuthError('web3_unsupported_chain');

    const wallet = walletThatSigned(chain, message, signature, this.config.PUBLIC_URL, this.clock.now());
    if (!wallet)
      throw new AuthError(
        'invalid_grant',
        'The message is not signed by its address, for this site, within ten minutes',
      );
    await spendProof(this.database, message, this.clock.after(2 * MAX_AGE_MS));

    const userId = await this.identities.signIn({
      provider: 'web3',
      issuer: chain,
      subject: wallet,
      emailVerified: false,
    });
    return this.sessions.open(userId, 'web3', client);
  }
}
