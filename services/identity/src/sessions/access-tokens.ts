import { Inject, Injectable } from '@nestjs/common';
import { type AuthSession, type AuthUser, TOKEN_ALGORITHM, tokenIssuerAt } from '@valvur/contracts';
import { Clock, CONFIG } from '@valvur/kit';
import { SignJWT } from 'jose';
import type { IdentityConfig } from '../config.ts';
import { SigningKeys } from '../keys/signing-keys.ts';
import { type Session, unixSeconds } from './session.ts';

/** A token must fit in a header, and it is not what grants access to them. */
const MAX_LISTED_COMPANIES = 20;

type AccessToken = Pick<AuthSession, 'access_token' | 'token_type' | 'expires_in' | 'expires_at'>;

@Injectable()
export class AccessTokens {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly keys: SigningKeys,
    private readonly clock: Clock,
  ) {}

  async issue(user: AuthUser, session: Session): Promise<AccessToken> {
    const key = await this.keys.current();
    const issuedAt = unixSeconds(this.clock.now());
    const expiresIn = this.config.ACCESS_TOKEN_SECONDS;

    const token = await new SignJWT({
      role: user.role,
      email: user.email,
      phone: user.phone,
      app_metadata: {
        ...user.app_metadata,
        companies: user.app_metadata.companies.slice(0, MAX_LISTED_COMPANIES),
      },
      user_metadata: user.user_metadata,
      is_anonymous: user.is_anonymous,
      session_id: session.id,
      aal: session.aal,
      amr: session.methods,
    })
      .setProtectedHeader({ alg: TOKEN_ALGORITHM, kid: key.id, typ: 'JWT' })
      .setIssuer(tokenIssuerAt(this.config.PUBLIC_URL))
      .setSubject(user.id)
      .setAudience(user.aud)
      .setIssuedAt(issuedAt)
      .setExpirationTime(issuedAt + expiresIn)
      .sign(key.privateJwk);

    return {
      access_token: token,
      token_type: 'bearer',
      expires_in: expiresIn,
      expires_at: issuedAt + expiresIn,
    };
  }
}
