import { z } from 'zod';
import { Id } from '../common/values.ts';

/** From least to most powerful; each role may do all that the ones before it may. */
export const ROLES = ['viewer', 'operator', 'admin', 'owner'] as const;
export const Role = z.enum(ROLES);
export type Role = z.infer<typeof Role>;

const LOWEST_ROLE = {
  'gateways:read': 'viewer',
  'gateways:write': 'admin',
  'readings:read': 'viewer',
  'rules:read': 'viewer',
  'rules:write': 'admin',
  'alarms:read': 'viewer',
  'deliveries:read': 'operator',
  'changes:watch': 'viewer',
} as const satisfies Record<string, Role>;
export type Permission = keyof typeof LOWEST_ROLE;

/** Who may call a route: anyone, any signed-in user, the holder of the operator's key, or a member. */
export type Access = 'public' | 'user' | 'operator-key' | Permission;

export function roleAllows(role: Role, permission: Permission): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(LOWEST_ROLE[permission]);
}

export const Membership = z.object({ id: Id.describe('The company'), role: Role });
export type Membership = z.infer<typeof Membership>;

/** Written by identity alone. Users can write `user_metadata`, so that never holds roles. */
export const AppMetadata = z.object({
  provider: z.string(),
  providers: z.array(z.string()),
  staff: z.boolean(),
  companies: z.array(Membership),
});
export type AppMetadata = z.infer<typeof AppMetadata>;

export const TOKEN_AUDIENCE = 'authenticated';
export const TOKEN_ALGORITHM = 'ES256';

export function tokenIssuerAt(publicUrl: string): string {
  return new URL('/auth/v1', publicUrl).href;
}

/** The claims that services rely on. */
export const AccessTokenClaims = z.object({
  sub: Id,
  exp: z.number(),
  session_id: Id,
  app_metadata: AppMetadata,
});
export type AccessTokenClaims = z.infer<typeof AccessTokenClaims>;
