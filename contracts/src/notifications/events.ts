import { z } from 'zod';
import { Id } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { Channel, FailureReason } from './deliveries.ts';

export const DeliveryQueued = defineEvent({
  type: 'notifications.delivery.queued',
  summary: 'A message waits to be sent. Its address and text are not in the event.',
  data: z.object({
    alarmId: Id.nullable(),

    siteId: Id.nullable(),
    channel: Channel,
  }),
});

export const DeliveryAccepted = defineEvent({
  type: 'notifications.delivery.accepted',
  summary: 'The provider took the message.',
  data: z.object({ attempts: z.int() }),
});

export const DeliveryFailed = defineEvent({
  type: 'notifications.delivery.failed',
  summary: 'The message will not be sent.',
  data: z.object({ attempts: z.int(), reason: FailureReason }),
});

export const DeliveryErased = defineEvent({
  type: 'notifications.delivery.erased',
  summary: 'What the message was about has been deleted, and its record with it.',
  data: z.object({}),
});

export const notificationsEvents = [DeliveryQueued, DeliveryAccepted, DeliveryFailed, DeliveryErased];
