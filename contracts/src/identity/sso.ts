import { z } from 'zod';
import { Id, IdParams } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';
import { Role } from './access.ts';
import { ShortText } from './auth-shapes.ts';

/** A provider never makes an owner: whoever runs it could then take the company over. */
export const SsoRole = Role.exclude(['owner']);

export const SsoSettings = z.strictObject({
  domain: z
    .string()
    .trim()
    .toLowerCase()
    .regex(z.regexes.domain, 'Must be a domain such as example.com')
    .max(200),
  issuer: ShortText.pipe(z.url({ protocol: /^https?$/ })).describe("Such as a Keycloak realm's address"),
  clientId: ShortText.min(1),
  groupsClaim: ShortText.min(1).default('groups'),
  groupRoles: z
    .array(z.strictObject({ group: ShortText.min(1), role: SsoRole }))
    .max(100)
    .default([]),
  defaultRole: SsoRole.nullable()
    .default('viewer')
    .describe('For someone in none of the groups; null refuses them'),
  required: z.boolean().default(false).describe('Members other than owners can enter in no other way'),
});
export type SsoSettings = z.infer<typeof SsoSettings>;

export const SsoConnection = z
  .object({
    settings: z.object(SsoSettings.shape),
    verified: z.boolean().describe('It is in force only once the domain is verified'),
    dnsRecord: z
      .object({ name: z.string(), value: z.string() })
      .describe('The TXT record that proves the domain'),
  })
  .meta({ id: 'SsoConnection' });
export type SsoConnection = z.infer<typeof SsoConnection>;

export const SsoClient = z.object({
  companyId: Id,
  companyName: z.string(),
  issuer: z.string(),
  clientId: z.string(),
});
export type SsoClient = z.infer<typeof SsoClient>;

/** The `provider` of the id_token grant. */
export function ssoProviderOf(companyId: string): string {
  return `sso:${companyId}`;
}

const managing = { service: 'identity', access: 'sso:manage' } as const;

export const ssoRoutes = {
  getSso: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/sso',
    summary: "Read the company's single sign-on",
    response: z.object({ connection: SsoConnection.nullable() }),
  }),
  configureSso: defineRoute({
    ...managing,
    method: 'PUT',
    path: '/api/v1/sso',
    summary: 'Set single sign-on up; a new domain must be verified again',
    body: SsoSettings,
    response: SsoConnection,
  }),
  verifySsoDomain: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/sso/verification',
    summary: "Look for the domain's TXT record",
    response: SsoConnection,
  }),
  removeSso: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/sso',
    summary: 'Turn single sign-on off, and end its sessions',
    status: 204,
  }),
  getSsoClient: defineRoute({
    service: 'identity',
    access: 'public',
    method: 'GET',
    path: '/api/v1/sso/clients/{id}',
    summary: "Read what a browser needs to start a company's sign-on",
    params: IdParams,
    response: SsoClient,
  }),
};
