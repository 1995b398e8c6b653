import { z } from 'zod';
import { EmailAddress, Id, IdParams } from '../common/values.ts';
import { MAX_PAGE_SIZE } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { AuthUser, Empty, KeySet, Metadata, Password, PhoneNumber, RedirectQuery } from './auth-shapes.ts';

export const UserAttributes = z.object({
  email: EmailAddress.optional(),
  phone: PhoneNumber.optional(),
  password: Password.optional(),
  email_confirm: z.boolean().optional(),
  phone_confirm: z.boolean().optional(),
  user_metadata: Metadata.optional(),
  app_metadata: Metadata.optional().describe('Grants nothing'),
  role: z.enum(['authenticated', 'staff']).optional(),
  ban_duration: z
    .string()
    .regex(/^(none|(\d{1,7}[hms]){1,3})$/, 'Must be `none`, or a duration such as `2h30m`')
    .optional(),
});
export type UserAttributes = z.infer<typeof UserAttributes>;

/** The client sends an empty string for a number that it was not given. */
function pageNumber(byDefault: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => Number(text || byDefault))
    .pipe(z.int().min(1).max(max));
}

export const UserListQuery = z.object({
  page: pageNumber(1, 1_000_000).prefault(''),
  per_page: pageNumber(50, MAX_PAGE_SIZE).prefault(''),
});
export type UserListQuery = z.infer<typeof UserListQuery>;

export const UserList = z.object({ users: z.array(AuthUser), aud: z.string() });
export type UserList = z.infer<typeof UserList>;

export const GenerateLink = z.object({
  type: z.enum(['signup', 'invite', 'magiclink', 'recovery', 'email_change_current', 'email_change_new']),
  email: EmailAddress,
  new_email: EmailAddress.optional(),
  password: Password.optional(),
  data: Metadata.default({}),
});
export type GenerateLink = z.infer<typeof GenerateLink>;

export const GeneratedLink = AuthUser.extend({
  action_link: z.string(),
  email_otp: z.string(),
  hashed_token: z.string(),
  redirect_to: z.string(),
  verification_type: z.string(),
});
export type GeneratedLink = z.infer<typeof GeneratedLink>;

const staff = { service: 'identity', access: 'staff' } as const;

export const authAdminRoutes = {
  createUser: defineRoute({
    ...staff,
    method: 'POST',
    path: '/auth/v1/admin/users',
    summary: 'Create a user',
    body: UserAttributes,
    response: AuthUser,
  }),
  listUsers: defineRoute({
    ...staff,
    method: 'GET',
    path: '/auth/v1/admin/users',
    summary: 'List users, newest first',
    query: UserListQuery,
    response: UserList,
  }),
  getUserById: defineRoute({
    ...staff,
    method: 'GET',
    path: '/auth/v1/admin/users/{id}',
    summary: 'Read a user',
    params: IdParams,
    response: AuthUser,
  }),
  updateUserById: defineRoute({
    ...staff,
    method: 'PUT',
    path: '/auth/v1/admin/users/{id}',
    summary: 'Change or ban a user',
    params: IdParams,
    body: UserAttributes,
    response: AuthUser,
  }),
  deleteUserById: defineRoute({
    ...staff,
    method: 'DELETE',
    path: '/auth/v1/admin/users/{id}',
    summary: 'Erase a user',
    params: IdParams,
    body: z.object({ should_soft_delete: z.literal(false, 'Ban the user instead').optional() }).optional(),
    response: Empty,
  }),
  removeUserFactor: defineRoute({
    ...staff,
    method: 'DELETE',
    path: '/auth/v1/admin/users/{id}/factors/{factorId}',
    summary: 'Remove a factor that a user has lost',
    params: IdParams.extend({ factorId: Id }),
    response: IdParams,
  }),
  generateLink: defineRoute({
    ...staff,
    method: 'POST',
    path: '/auth/v1/admin/generate_link',
    summary: 'Make a link and its code without sending them',
    query: RedirectQuery,
    body: GenerateLink,
    response: GeneratedLink,
  }),
  inviteUser: defineRoute({
    ...staff,
    method: 'POST',
    path: '/auth/v1/invite',
    summary: 'Create a user and mail them a link to begin with',
    query: RedirectQuery,
    body: z.object({ email: EmailAddress, data: Metadata.default({}) }),
    response: AuthUser,
  }),
  rotateKeys: defineRoute({
    ...staff,
    method: 'POST',
    path: '/auth/v1/admin/keys',
    summary: 'Add a signing key; the one before is retired once its tokens have expired',
    response: KeySet,
  }),
};
