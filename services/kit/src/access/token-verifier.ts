import { Inject, Injectable } from '@nestjs/common';
import { AccessTokenClaims, TOKEN_ALGORITHM, TOKEN_AUDIENCE, tokenIssuerAt } from '@valvur/contracts';
import { createLocalJWKSet, createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { type BaseConfig, CONFIG } from '../config/config.ts';
import { Clock } from '../context/clock.ts';
import { DomainError } from '../errors/domain-error.ts';

/** Checks access tokens against identity's public keys, which it caches. */
@Injectable()
export class TokenVerifier {
  private readonly keySet: ReturnType<typeof createRemoteJWKSet>;
  private readonly issuer: string;

  constructor(
    @Inject(CONFIG) config: BaseConfig,
    private readonly clock: Clock,
  ) {
    this.keySet = createRemoteJWKSet(new URL(config.JWKS_URL), { cooldownDuration: 5_000 });
    this.issuer = tokenIssuerAt(config.PUBLIC_URL);
  }

  async verify(token: string): Promise<AccessTokenClaims> {
    try {
      const { payload } = await jwtVerify(token, this.findKey, {
        algorithms: [TOKEN_ALGORITHM],
        audience: TOKEN_AUDIENCE,
        issuer: this.issuer,
        currentDate: this.clock.now(),
      });
      return AccessTokenClaims.parse(payload);
    } catch (error) {
      if (error instanceof DomainError) throw error;
      const fault = error instanceof errors.JWTExpired ? 'has expired' : 'is not valid';
      throw new DomainError('unauthenticated', `The access token ${fault}`);
    }
  }

  /** Unreachable keys must not look like a bad token, or clients would sign their users out. */
  private readonly findKey: JWTVerifyGetKey = async (header, token) => {
    try {
      return await this.keySet(header, token);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys) {
        throw error;
      }
      const lastKnown = this.keySet.jwks();
      if (lastKnown?.keys.some(({ kid }) => kid === header.kid))
        return createLocalJWKSet(lastKnown)(header, token);
      throw new DomainError('unavailable', 'The keys that verify access tokens cannot be fetched');
    }
  };
}
