import { z } from 'zod';
import { DEFAULT_LANGUAGE, Id, IdParams, Instant, Language, Name } from '../common/values.ts';
import { pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { TestResult } from './channels.ts';
import { NamedQuery } from './scenarios.ts';

export const WebhookFormat = z.enum(['standard', 'slack', 'teams']);
export type WebhookFormat = z.infer<typeof WebhookFormat>;

export const OutsideUrl = z.url({ protocol: /^https?$/, normalize: true }).max(2048);

export const CreateWebhook = z.strictObject({
  name: Name,
  url: OutsideUrl.describe('Kept encrypted, and never shown again: a chat address is a password'),
  format: WebhookFormat.default('standard'),
  language: Language.default(DEFAULT_LANGUAGE),
});
export type CreateWebhook = z.infer<typeof CreateWebhook>;

export const ChangeWebhook = z
  .strictObject({
    name: Name,
    url: OutsideUrl,
    format: WebhookFormat,
    language: Language,
    active: z.boolean(),
  })
  .partial();
export type ChangeWebhook = z.infer<typeof ChangeWebhook>;

export const Webhook = z
  .object({
    id: Id,
    name: z.string(),
    host: z.string(),
    format: WebhookFormat,
    language: Language,
    active: z.boolean().describe('An answer of 410 turns it off'),
    createdAt: Instant,
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof Webhook>;

export const WebhookWithSecret = Webhook.extend({ secret: z.string().describe('`whsec_…`, shown only now') });
export type WebhookWithSecret = z.infer<typeof WebhookWithSecret>;

const managing = { service: 'notifications', access: 'notifications:manage' } as const;

export const webhookRoutes = {
  listWebhooks: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/webhooks',
    summary: 'List webhooks',
    query: NamedQuery,
    response: pageOf(Webhook),
  }),
  createWebhook: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/webhooks',
    summary: 'Add a webhook, signed as Standard Webhooks',
    body: CreateWebhook,
    status: 201,
    response: WebhookWithSecret,
  }),
  changeWebhook: defineRoute({
    ...managing,
    method: 'PATCH',
    path: '/api/v1/webhooks/{id}',
    summary: 'Change a webhook',
    params: IdParams,
    body: ChangeWebhook,
    response: Webhook,
  }),
  deleteWebhook: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/webhooks/{id}',
    summary: 'Delete a webhook, which leaves every scenario',
    params: IdParams,
    status: 204,
  }),
  rotateWebhookSecret: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/webhooks/{id}/secret',
    summary: 'Make a new secret; the old one also signs for a day',
    params: IdParams,
    response: WebhookWithSecret,
  }),
  testWebhook: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/webhooks/{id}/test',
    summary: 'Send a test to a webhook',
    params: IdParams,
    status: 202,
    response: TestResult,
  }),
};
