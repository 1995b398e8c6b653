import { z } from 'zod';
import { EmailAddress, Id, Instant } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';
import { AppMetadata } from './access.ts';

// This API follows the wire format of @supabase/auth-js: snake_case, its own errors, stray keys ignored.

export const AUTH_API_VERSION = { header: 'x-supabase-api-version', value: '2024-01-01' } as const;

export const PASSWORD_LENGTH = { min: 8, max: 72 } as const;

export const AuthUser = z
  .object({
    id: Id,
    aud: z.string(),
    role: z.string(),
    email: z.string(),
    email_confirmed_at: Instant.nullable(),
    last_sign_in_at: Instant.nullable(),
    app_metadata: AppMetadata,
    user_metadata: z.record(z.string(), z.unknown()),
    is_anonymous: z.boolean(),
    created_at: Instant,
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

export const AuthFailure = z
  .object({
    code: z.string(),
    error_code: z.string().describe('The same as `code`, for older clients'),
    message: z.string(),
    weak_password: z.object({ reasons: z.array(z.string()) }).optional(),
  })
  .meta({ id: 'AuthFailure' });
export type AuthFailure = z.infer<typeof AuthFailure>;

export const TokenRequest = z.object({
  email: EmailAddress.optional(),
  password: z.string().max(1024).optional(),
  refresh_token: z.string().max(1024).optional(),
});
export type TokenRequest = z.infer<typeof TokenRequest>;

export const CreateUser = z.object({
  email: EmailAddress,
  password: z.string().max(1024),
  email_confirm: z.boolean().default(false),
  role: z.enum(['authenticated', 'staff']).default('authenticated'),
});
export type CreateUser = z.infer<typeof CreateUser>;

export const LogoutScope = z.enum(['global', 'local', 'others']);
export type LogoutScope = z.infer<typeof LogoutScope>;

export const KeySet = z.object({ keys: z.array(z.record(z.string(), z.unknown())) });
export type KeySet = z.infer<typeof KeySet>;

export const authRoutes = {
  issueToken: defineRoute({
    service: 'identity',
    method: 'POST',
    path: '/auth/v1/token',
    summary: 'Sign in with a password, or refresh a session',
    access: 'public',
    query: z.object({ grant_type: z.enum(['password', 'refresh_token']) }),
    body: TokenRequest,
    response: AuthSession,
  }),
  logOut: defineRoute({
    service: 'identity',
    method: 'POST',
    path: '/auth/v1/logout',
    summary: 'End this session, the others, or all',
    access: 'user',
    query: z.object({ scope: LogoutScope.default('global') }),
    status: 204,
  }),
  getUser: defineRoute({
    service: 'identity',
    method: 'GET',
    path: '/auth/v1/user',
    summary: 'Read the signed-in user',
    access: 'user',
    response: AuthUser,
  }),
  getKeySet: defineRoute({
    service: 'identity',
    method: 'GET',
    path: '/auth/v1/.well-known/jwks.json',
    summary: 'Read the public keys that verify access tokens',
    access: 'public',
    response: KeySet,
  }),
  createUser: defineRoute({
    service: 'identity',
    method: 'POST',
    path: '/auth/v1/admin/users',
    summary: 'Create a user',
    access: 'operator-key',
    body: CreateUser,
    response: AuthUser,
  }),
};
