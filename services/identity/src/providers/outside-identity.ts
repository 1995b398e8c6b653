import { EmailAddress, ShortText } from '@valvur/contracts';
import { z } from 'zod';
import { AuthError } from '../auth-errors/auth-error.ts';

/** Who a provider says that someone is. The subject means something only with its issuer. */
export interface OutsideIdentity {
  provider: string;
  issuer: string;
  subject: string;
  email?: string;
  emailVerified: boolean;
  name?: string;
}

const Claims = z.object({
  iss: ShortText,
  sub: ShortText.min(1),
  email: EmailAddress.optional().catch(undefined),
  email_verified: z.unknown().optional(),
  name: ShortText.optional().catch(undefined),
});

export function identityInClaims(provider: string, claims: unknown): OutsideIdentity {
  const parsed = Claims.safeParse(claims);
  if (!parsed.success) throw new AuthError('invalid_grant', 'The ID token names no usable subject');
  const { iss, sub, email, email_verified, name } = parsed.data;
  return {
    provider,
    issuer: iss,
    subject: sub,
    email,
    name,
    emailVerified: email_verified === true || email_verified === 'true',
  };
}
