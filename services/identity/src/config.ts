import { flag, HttpUrl, jsonSetting, limit, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

const OpenIdProvider = z.object({
  label: z.string(),
  issuer: HttpUrl,
  clientId: z.string(),
  clientSecret: z.string().optional(),
});
export type OpenIdProvider = z.infer<typeof OpenIdProvider>;

const ProviderName = z.string().regex(/^(?!email$|phone$|web3$)[a-z][a-z0-9_-]*$/);

export const IdentityConfig = StatefulConfig.extend({
  ACCESS_TOKEN_SECONDS: limit(3_600).describe('How long an access token lasts'),
  SESSION_IDLE_DAYS: limit(30).describe('A session that is not refreshed for this long ends'),
  ALLOW_SIGNUP: flag(true).describe('Whether anyone may make an account'),
  ALLOW_WEB3: flag(false).describe('Whether a wallet may sign in'),
  STAFF_NEED_SECOND_FACTOR: flag(true).describe('Whether the admin area asks for a second factor'),
  OPENID_PROVIDERS: jsonSetting(z.record(ProviderName, OpenIdProvider))
    .default({})
    .describe('JSON: a name to `{label, issuer, clientId, clientSecret}`, for the sign-in page'),
  REDIRECT_URLS: jsonSetting(z.array(z.url()))
    .default([])
    .describe('Allowed besides PUBLIC_URL, with all below each'),
  ALLOW_PRIVATE_SSO_ISSUERS: flag(false).describe(
    "Lets a company's provider be on a private address or plain HTTP",
  ),
  DNS_SERVERS: jsonSetting(z.array(z.string()))
    .optional()
    .describe("For verifying domains; the system's by default"),
  AUTH_REQUESTS_PER_ADDRESS: limit(300).describe('Sign-ins and codes from one IP address in five minutes'),
});
export type IdentityConfig = z.infer<typeof IdentityConfig>;
