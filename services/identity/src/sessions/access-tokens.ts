import { Inject, Injectable } from '@nestjs/common';
import { type AuthSession, type AuthUser, TOKEN_ALGORITHM, tokenIssuerAt } from '@valvur/contracts';
import { Clock, CONFIG } from '@valvur/kit';
import { SignJWT } from 'jose';
import type { IdentityConfig } from '../config.ts';
import { SigningKeys } from '../keys/signing-keys.ts';

type AccessToken = Pick<AuthSession, 'access_token' | 'token_type' | 'expires_in' | 'expires_at'>;

@Injectable()
export class AccessTokens {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly keys: SigningKeys,
    private readonly clock: Clock,
  ) {}

  async issue(user: AuthUser, session: { id: string; signedInAt: string }): Promise<AccessToken> {
    const key = await this.keys.current();
    const issuedAt = unixSeconds(this.clock.now());
    const expiresIn = this.config.ACCESS_TOKEN_SECONDS;

    const token = await new SignJWT({
      role: user.role,
      email: user.email,
      app_metadata: user.app_metadata,
      user_metadata: user.user_metadata,
      is_anonymous: user.is_anonymous,
      session_id: session.id,
      aal: 'aal1',
      amr: [{ method: 'password', timestamp: unixSeconds(new Date(session.signedInAt)) }],
    })
      .setProtectedHeader({ alg: TOKEN_ALGORITHM, kid: key.id, typ: 'JWT' })
      .setIssuer(tokenIssuerAt(this.config.PUBLIC_URL))
      .setSubject(user.id)
      .setAudience(user.aud)
      .setIssuedAt(issuedAt)
      .setExpirationTime(issuedAt + expiresIn)
      .sign(key.privateKey);

    return {
      access_token: token,
      token_type: 'bearer',
      expires_in: expiresIn,
      expires_at: issuedAt + expiresIn,
    };
  }
}

function unixSeconds(time: Date): number {
  return Math.floor(time.getTime() / 1000);
}
