import { z } from 'zod';
import { Id, IdParams, Instant } from '../common/values.ts';
import { IdList, inOrder, Period, Search } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Channel, FailureReason } from './channels.ts';
import { LETTER_TOPICS } from './letters.ts';

export const DeliveryState = z
  .enum(['queued', 'accepted', 'delivered', 'failed', 'unknown'])
  .describe("`accepted`: the provider took it. `unknown`: the provider's reply was lost");
export type DeliveryState = z.infer<typeof DeliveryState>;

export const DeliveryTopic = z
  .enum(['alarm', 'reminder', 'escalation', 'resolution', 'test', 'notice', 'code', ...LETTER_TOPICS])
  .describe('`notice`: to admins, about the SMS cap or a failing channel. `code`: to verify a number');
export type DeliveryTopic = z.infer<typeof DeliveryTopic>;

export const Delivery = z
  .object({
    id: Id,
    topic: DeliveryTopic,
    alarmId: Id.nullable(),
    about: z.string().describe("The alarm's rule; empty for other topics"),
    test: z.boolean().describe('About a test alarm'),
    channel: Channel,
    recipientName: z.string().describe('Empty for a bare address'),
    to: z.string().describe('Of a push or webhook address, only the host. Empty in the app'),
    isFallback: z.boolean(),
    state: DeliveryState,
    reason: FailureReason.nullable(),
    cause: z.string().nullable().describe("The last failed attempt's codes"),
    attempts: z.int(),
    digestOf: z.int().nullable().describe('How many alarms went in the same message, if several did'),
    queuedAt: Instant,
    nextAttemptAt: Instant.nullable(),
    changedAt: Instant,
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof Delivery>;

export const DeliveryQuery = PageQuery.extend({
  ...Period.shape,
  ids: IdList.optional(),
  alarmId: Id.optional(),
  siteId: Id.optional(),
  channel: Channel.optional(),
  state: DeliveryState.optional(),
  topic: DeliveryTopic.optional(),
  search: Search,
}).check(inOrder);
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;

export const deliveryRoutes = {
  listDeliveries: defineRoute({
    service: 'notifications',
    method: 'GET',
    path: '/api/v1/deliveries',
    summary: "List the company's messages and what became of each, newest first",
    access: 'deliveries:read',
    query: DeliveryQuery,
    response: pageOf(Delivery),
  }),
  retryDelivery: defineRoute({
    service: 'notifications',
    method: 'POST',
    path: '/api/v1/deliveries/{id}/retry',
    summary: "Try a failed, unknown or waiting message now, at the recipient's present address",
    access: 'deliveries:retry',
    params: IdParams,
    response: Delivery,
  }),
};
