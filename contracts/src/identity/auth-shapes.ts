import { z } from 'zod';
import { Id, Instant, isPrintable } from '../common/values.ts';
import { AppMetadata } from './access.ts';

// `/auth/v1` follows the wire format of @supabase/auth-js: snake_case, its own errors, stray keys ignored.

export const AUTH_API_VERSION = { header: 'x-supabase-api-version', value: '2024-01-01' } as const;

export const PASSWORD_LENGTH = { min: 8, max: 72 } as const;

/** E.164. Spaces, dashes and brackets are how people write numbers, and the client may leave out the plus. */
export const PhoneNumber = z
  .string()
  .max(32)
  .overwrite((text) => `+${text.replaceAll(/[\s().-]/g, '').replace(/^(\+|00)/, '')}`)
  .regex(/^\+[1-9]\d{7,14}$/, 'Must be a full number with its country code, such as +90 555 000 00 00');

const MAX_METADATA_BYTES = 2_048;

/** It travels in every token, and PostgreSQL cannot store a NUL or half a surrogate pair. */
export const Metadata = z.record(z.string(), z.unknown()).refine((metadata) => {
  try {
    const json = JSON.stringify(metadata);
    return new TextEncoder().encode(json).length <= MAX_METADATA_BYTES && !/\\u(0000|d[89a-f])/.test(json);
  } catch {
    return false;
  }
}, `Must be text of at most ${MAX_METADATA_BYTES} bytes`);
export type Metadata = z.infer<typeof Metadata>;

export const ShortText = z.string().max(255).refine(isPrintable, 'Must be one line of printable text');

export const AuthIdentity = z.object({
  identity_id: Id,
  id: z.string().describe("The provider's subject"),
  user_id: Id,
  provider: z.string(),
  identity_data: z.record(z.string(), z.unknown()),
  created_at: Instant,
});
export type AuthIdentity = z.infer<typeof AuthIdentity>;

export const FactorType = z.enum(['totp', 'phone']);

export const AuthFactor = z.object({
  id: Id,
  factor_type: FactorType,
  status: z.enum(['verified', 'unverified']),
  friendly_name: z.string(),
  phone: z.string().nullable(),
  created_at: Instant,
});
export type AuthFactor = z.infer<typeof AuthFactor>;

export const AuthUser = z
  .object({
    id: Id,
    aud: z.string(),
    role: z.string(),
    email: z.string().describe('Empty if there is none, as is `phone`'),
    phone: z.string().describe('Without the plus'),
    email_confirmed_at: Instant.nullable(),
    phone_confirmed_at: Instant.nullable(),
    new_email: z.string().optional(),
    new_phone: z.string().optional(),
    last_sign_in_at: Instant.nullable(),
    banned_until: Instant.nullable(),
    app_metadata: AppMetadata,
    user_metadata: z
      .record(z.string(), z.unknown())
      .describe('The panel keeps `full_name`, `language` and `time_zone` here'),
    identities: z.array(AuthIdentity),
    factors: z.array(AuthFactor),
    is_anonymous: z.boolean(),
    created_at: Instant,
    updated_at: Instant,
  })
  .meta({ id: 'User' });
export type AuthUser = z.infer<typeof AuthUser>;

export const AuthSession = z
  .object({
    access_token: z.string(),
    token_type: z.literal('bearer'),
    expires_in: z.int().describe('Seconds'),
    expires_at: z.int().describe('Unix seconds'),
    refresh_token: z.string(),
    user: AuthUser,
  })
  .meta({ id: 'Session' });
export type AuthSession = z.infer<typeof AuthSession>;

export const WeakPasswordReason = z.enum(['length', 'characters', 'pwned']);
export type WeakPasswordReason = z.infer<typeof WeakPasswordReason>;

export const AuthFailure = z
  .object({
    code: z.string(),
    error_code: z.string().describe('The same as `code`, for older clients'),
    message: z.string(),
    weak_password: z.object({ reasons: z.array(WeakPasswordReason) }).optional(),
  })
  .meta({ id: 'AuthFailure' });
export type AuthFailure = z.infer<typeof AuthFailure>;

export const KeySet = z.object({ keys: z.array(z.record(z.string(), z.unknown())) });
export type KeySet = z.infer<typeof KeySet>;

/** The client needs a JSON body even where there is nothing to say. */
export const Empty = z.object({});
export type Empty = z.infer<typeof Empty>;

export const Password = z.string().max(1024);

export const RedirectQuery = z.object({
  redirect_to: z.string().max(2048).optional().describe('Used only if it is on the allow-list'),
});
