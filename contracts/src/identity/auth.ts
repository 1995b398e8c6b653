import { z } from 'zod';
import { EmailAddress, Id } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';
import {
  AuthSession,
  AuthUser,
  Empty,
  KeySet,
  Metadata,
  Password,
  PhoneNumber,
  RedirectQuery,
  ShortText,
} from './auth-shapes.ts';

const identity = { service: 'identity' } as const;

/** One of the two. */
const Addressed = z.object({ email: EmailAddress.optional(), phone: PhoneNumber.optional() });
export type Addressed = z.infer<typeof Addressed>;

const Secret = z.string().max(16_384).optional();

export const GrantType = z.enum(['password', 'refresh_token', 'pkce', 'id_token', 'web3']);
export type GrantType = z.infer<typeof GrantType>;

export const TokenRequest = Addressed.extend({
  password: Password.optional(),
  refresh_token: Secret,
  auth_code: Secret,
  code_verifier: Secret,
  provider: ShortText.optional().describe("A configured provider's name, or `sso:<company id>`"),
  id_token: Secret,
  nonce: Secret,
  link_identity: z.literal(false, 'Link through /auth/v1/user/identities/authorize').optional(),
  chain: z.string().optional(),
  message: Secret,
  signature: Secret,
});
export type TokenRequest = z.infer<typeof TokenRequest>;

const SignUpData = Metadata.default({}).describe(
  'Becomes `user_metadata`; `company_name` names the new company',
);

export const SignUp = Addressed.extend({ password: Password, data: SignUpData });
export type SignUp = z.infer<typeof SignUp>;

export const RequestCode = Addressed.extend({ create_user: z.boolean().default(true), data: SignUpData });
export type RequestCode = z.infer<typeof RequestCode>;

export const VerifyType = z.enum([
  'signup',
  'invite',
  'magiclink',
  'recovery',
  'email_change',
  'email',
  'sms',
  'phone_change',
]);
export type VerifyType = z.infer<typeof VerifyType>;

export const VerifyCode = Addressed.extend({ type: VerifyType, token: Secret, token_hash: Secret });
export type VerifyCode = z.infer<typeof VerifyCode>;

export const HalfConfirmed = z.object({ msg: z.string(), code: z.string() });
export type HalfConfirmed = z.infer<typeof HalfConfirmed>;

export const ResendCode = Addressed.extend({
  type: z.enum(['signup', 'email_change', 'sms', 'phone_change']),
});
export type ResendCode = z.infer<typeof ResendCode>;

export const UpdateUser = Addressed.extend({
  password: Password.optional(),
  current_password: Password.optional(),
  nonce: Secret.describe('The code that `reauthenticate` sent'),
  data: Metadata.optional().describe('Merged into `user_metadata`; null removes a key'),
});
export type UpdateUser = z.infer<typeof UpdateUser>;

export const LogoutScope = z.enum(['global', 'local', 'others']);
export type LogoutScope = z.infer<typeof LogoutScope>;

export const AuthorizeQuery = RedirectQuery.extend({
  provider: ShortText,
  scopes: ShortText.optional(),
  code_challenge: z.string().regex(/^[\w.~-]{43,128}$/, "Provider sign-in needs the client's `pkce` flow"),
  code_challenge_method: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['s256', 'plain'])),
  login_hint: ShortText.optional(),
  prompt: ShortText.optional(),
  ui_locales: ShortText.optional(),
});
export type AuthorizeQuery = z.infer<typeof AuthorizeQuery>;

export const Destination = z.object({ url: z.string() });
export type Destination = z.infer<typeof Destination>;

export const AuthSettings = z.object({
  providers: z.array(z.object({ name: z.string(), label: z.string() })),
  disable_signup: z.boolean(),
  web3: z.boolean(),
});
export type AuthSettings = z.infer<typeof AuthSettings>;

export const EnrolFactor = z.discriminatedUnion('factor_type', [
  z.object({
    factor_type: z.literal('totp'),
    friendly_name: ShortText.default(''),
    issuer: ShortText.max(40).default('Valvur'),
  }),
  z.object({ factor_type: z.literal('phone'), friendly_name: ShortText.default(''), phone: PhoneNumber }),
]);
export type EnrolFactor = z.infer<typeof EnrolFactor>;

export const EnrolledFactor = z.object({
  id: Id,
  type: z.string(),
  friendly_name: z.string(),
  totp: z.object({ qr_code: z.string().describe('SVG'), secret: z.string(), uri: z.string() }).optional(),
  phone: z.string().optional(),
});
export type EnrolledFactor = z.infer<typeof EnrolledFactor>;

export const FactorChallenge = z.object({ id: Id, type: z.string(), expires_at: z.int() });
export type FactorChallenge = z.infer<typeof FactorChallenge>;

export const AnswerChallenge = z.object({ challenge_id: Id, code: ShortText });
export type AnswerChallenge = z.infer<typeof AnswerChallenge>;

const FactorParams = z.object({ id: Id });

const open = { ...identity, access: 'public' } as const;
const inSession = { ...identity, access: 'session' } as const;

export const authRoutes = {
  signUp: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/signup',
    summary: 'Sign up; the account and its company are made once the address is confirmed',
    query: RedirectQuery,
    body: SignUp,
    response: AuthUser,
  }),
  issueToken: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/token',
    summary: 'Sign in, or refresh a session',
    query: z.object({ grant_type: GrantType }),
    body: TokenRequest,
    response: AuthSession,
  }),
  requestCode: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/otp',
    summary: 'Send a one-time sign-in code',
    query: RedirectQuery,
    body: RequestCode,
    response: Empty,
  }),
  verifyCode: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/verify',
    summary: "Redeem a code, or a link's `token_hash`",
    body: VerifyCode,
    response: z.union([AuthSession, HalfConfirmed]),
  }),
  resendCode: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/resend',
    summary: 'Send a confirmation again',
    query: RedirectQuery,
    body: ResendCode,
    response: Empty,
  }),
  recoverPassword: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/recover',
    summary: 'Send a link for choosing a new password',
    query: RedirectQuery,
    body: z.object({ email: EmailAddress }),
    response: Empty,
  }),
  startSso: defineRoute({
    ...open,
    method: 'POST',
    path: '/auth/v1/sso',
    summary: "Find the page that starts a company's single sign-on",
    body: RedirectQuery.extend({ domain: ShortText.optional(), provider_id: Id.optional() }),
    response: Destination,
  }),
  authorize: defineRoute({
    ...open,
    method: 'GET',
    path: '/auth/v1/authorize',
    summary: 'Go to an OpenID provider to sign in',
    query: AuthorizeQuery,
    status: 302,
  }),
  finishAuthorization: defineRoute({
    ...open,
    method: 'GET',
    path: '/auth/v1/callback',
    summary: 'Where a provider sends the browser back',
    query: z.looseObject({ state: ShortText }),
    status: 302,
  }),
  getAuthSettings: defineRoute({
    ...open,
    method: 'GET',
    path: '/auth/v1/settings',
    summary: 'Read which ways of signing in are on',
    response: AuthSettings,
  }),
  getKeySet: defineRoute({
    ...open,
    method: 'GET',
    path: '/auth/v1/.well-known/jwks.json',
    summary: 'Read the public keys that verify access tokens',
    response: KeySet,
  }),
  logOut: defineRoute({
    ...inSession,
    method: 'POST',
    path: '/auth/v1/logout',
    summary: 'End this session, the others, or all',
    query: z.object({ scope: LogoutScope.default('global') }),
    status: 204,
  }),
  getUser: defineRoute({
    ...inSession,
    method: 'GET',
    path: '/auth/v1/user',
    summary: 'Read the signed-in user',
    response: AuthUser,
  }),
  updateUser: defineRoute({
    ...inSession,
    method: 'PUT',
    path: '/auth/v1/user',
    summary: 'Change the profile or password, or begin to change an address',
    query: RedirectQuery,
    body: UpdateUser,
    response: AuthUser,
  }),
  reauthenticate: defineRoute({
    ...inSession,
    method: 'GET',
    path: '/auth/v1/reauthenticate',
    summary: 'Send a code that stands in for the current password',
    response: Empty,
  }),
  linkIdentity: defineRoute({
    ...inSession,
    method: 'GET',
    path: '/auth/v1/user/identities/authorize',
    summary: 'Begin to link an OpenID provider',
    query: AuthorizeQuery,
    response: Destination,
  }),
  unlinkIdentity: defineRoute({
    ...inSession,
    method: 'DELETE',
    path: '/auth/v1/user/identities/{id}',
    summary: 'Unlink an identity',
    params: z.object({ id: Id }),
    response: Empty,
  }),
  enrolFactor: defineRoute({
    ...inSession,
    method: 'POST',
    path: '/auth/v1/factors',
    summary: 'Add a second factor, which counts once it is verified',
    body: EnrolFactor,
    response: EnrolledFactor,
  }),
  challengeFactor: defineRoute({
    ...inSession,
    method: 'POST',
    path: '/auth/v1/factors/{id}/challenge',
    summary: "Challenge a factor; a phone's code is sent now",
    params: FactorParams,
    response: FactorChallenge,
  }),
  verifyFactor: defineRoute({
    ...inSession,
    method: 'POST',
    path: '/auth/v1/factors/{id}/verify',
    summary: 'Answer a challenge, which raises the session to aal2',
    params: FactorParams,
    body: AnswerChallenge,
    response: AuthSession,
  }),
  removeFactor: defineRoute({
    ...inSession,
    method: 'DELETE',
    path: '/auth/v1/factors/{id}',
    summary: 'Remove a factor',
    params: FactorParams,
    response: FactorParams,
  }),
};
