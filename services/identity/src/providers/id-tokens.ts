import { hash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { TokenRequest } from '@valvur/contracts';
import { Clock, CONFIG, Database, type OutsideFetch, outsideFetch } from '@valvur/kit';
import {
  createRemoteJWKSet,
  customFetch,
  errors,
  type JWTPayload,
  jwtVerify,
  type JWTVerifyGetKey,
} from 'jose';
import { z } from 'zod';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';
import { spendProof } from './spend-proof.ts';

const MAX_AGE_SECONDS = 5 * 60;
const CLOCK_TOLERANCE_SECONDS = 60;

const Discovery = z.object({ issuer: z.string(), jwks_uri: z.url() });

export interface Issuer {
  issuer: string;
  clientId: string;
  /** The operator may name any address; a company only a public one. */
  namedBy: 'operator' | 'company';
}

/** Verifies ID tokens that a browser obtained by itself. */
@Injectable()
export class IdTokens {
  private readonly fetchers: Record<Issuer['namedBy'], OutsideFetch>;
  private readonly keySets = new Map<string, JWTVerifyGetKey>();

  constructor(
    @Inject(CONFIG) config: IdentityConfig,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {
    this.fetchers = {
      operator: outsideFetch({ allowPrivate: true }),
      company: outsideFetch({ allowPrivate: config.ALLOW_PRIVATE_SSO_ISSUERS }),
    };
  }

  /** The browser chose the nonce, so it prevents no replay: the token must also be recent, and works once. */
  async verify(from: Issuer, { id_token = '', nonce }: TokenRequest): Promise<JWTPayload> {
    const claims = await this.claimsOf(from, id_token);
    // keycloak-js sends its nonce as it is; other clients send its hash.
    const acceptable = nonce === undefined ? [undefined] : [nonce, hash('sha256', nonce)];
    if (!acceptable.some((value) => value === claims['nonce']))
      throw new AuthError('invalid_grant', 'The nonce does not match');

    const rememberUntil = this.clock.after((MAX_AGE_SECONDS + 2 * CLOCK_TOLERANCE_SECONDS) * 1000);
    await spendProof(this.database, id_token.slice(0, id_token.lastIndexOf('.')), rememberUntil);
    return claims;
  }

  /** Throws unless an OpenID provider answers there under that very name. */
  async discover({ issuer, namedBy }: Issuer): Promise<JWTVerifyGetKey> {
    const fetch = this.fetchers[namedBy];
    const response = await fetch(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`);
    const discovery = Discovery.parse(await response.json());
    if (discovery.issuer !== issuer) throw new Error('The provider gives itself another issuer');
    return createRemoteJWKSet(new URL(discovery.jwks_uri), { [customFetch]: (url) => fetch(url) });
  }

  private async claimsOf(from: Issuer, token: string): Promise<JWTPayload> {
    const cacheKey = `${from.namedBy} ${from.issuer}`;
    try {
      const keys = this.keySets.get(cacheKey) ?? (await this.discover(from));
      this.keySets.set(cacheKey, keys);
      const { payload } = await jwtVerify(token, keys, {
        issuer: from.issuer,
        audience: from.clientId,
        requiredClaims: ['exp'],
        maxTokenAge: MAX_AGE_SECONDS,
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
        currentDate: this.clock.now(),
      });
      return payload;
    } catch (error) {
      if (error instanceof errors.JOSEError)
        throw new AuthError('invalid_grant', `The ID token is not valid: ${error.message}`);
      this.keySets.delete(cacheKey);
      throw new AuthError('unavailable', 'The provider cannot be reached');
    }
  }
}
