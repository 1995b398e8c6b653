import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

export const Channel = z.enum(['email', 'sms']);
export type Channel = z.infer<typeof Channel>;

export const FailureReason = z.enum(['channel_not_configured', 'refused', 'gave_up']);
export type FailureReason = z.infer<typeof FailureReason>;

export const Delivery = z
  .object({
    id: Id,
    alarmId: Id,
    test: z.boolean().describe('Its alarm was raised by a test reading'),
    channel: Channel,
    to: z.string(),
    state: z.enum(['queued', 'accepted', 'failed']).describe('`accepted` means that the provider took it'),
    reason: FailureReason.nullable(),
    queuedAt: Instant,
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof Delivery>;

export const DeliveryQuery = PageQuery.extend({ alarmId: Id.optional(), siteId: Id.optional() });
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;

export const deliveryRoutes = {
  listDeliveries: defineRoute({
    service: 'notifications',
    method: 'GET',
    path: '/api/v1/deliveries',
    summary: 'List the messages sent about alarms, newest first',
    access: 'deliveries:read',
    query: DeliveryQuery,
    response: pageOf(Delivery),
  }),
};
