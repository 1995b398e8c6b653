import { z } from 'zod';
import { Id, IdParams, Instant, Name } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { ApiKeyScope, SiteLimit } from './access.ts';

export const CreateApiKey = z.strictObject({
  name: Name,
  scopes: z.array(ApiKeyScope).min(1).max(50),
  siteIds: SiteLimit.default(null),
  expiresAt: Instant.nullable().default(null),
});
export type CreateApiKey = z.infer<typeof CreateApiKey>;

export const ApiKey = z
  .object({
    id: Id,
    name: z.string(),
    scopes: z.array(z.string()),
    siteIds: SiteLimit,
    ending: z.string().describe("The secret's last four characters"),
    createdAt: Instant,
    expiresAt: Instant.nullable(),
    lastUsedAt: Instant.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof ApiKey>;

export const CreatedApiKey = ApiKey.extend({
  secret: z.string().describe('Shown once. Send it as a bearer token'),
});
export type CreatedApiKey = z.infer<typeof CreatedApiKey>;

const managing = { service: 'identity', access: 'api-keys:manage' } as const;

export const apiKeyRoutes = {
  listApiKeys: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/api-keys',
    summary: 'List API keys',
    query: PageQuery,
    response: pageOf(ApiKey),
  }),
  createApiKey: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/api-keys',
    summary: 'Create an API key',
    body: CreateApiKey,
    status: 201,
    response: CreatedApiKey,
  }),
  revokeApiKey: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/api-keys/{id}',
    summary: 'Revoke an API key',
    params: IdParams,
    status: 204,
  }),
};
