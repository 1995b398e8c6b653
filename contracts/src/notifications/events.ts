import { z } from 'zod';
import { Id } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { Channel, FailureReason } from './channels.ts';
import { DeliveryTopic } from './deliveries.ts';
import { ScenarioFacts } from './scenarios.ts';
import { Webhook } from './webhooks.ts';

const Nothing = z.object({});
const Attempts = z.object({ attempts: z.int() });

export const DeliveryQueued = defineEvent({
  type: 'notifications.delivery.queued',
  summary: 'A message waits to be sent. Its address and text are not in the event.',
  data: z.object({
    topic: DeliveryTopic,
    alarmId: Id.nullable(),
    siteId: Id.nullable(),
    channel: Channel,
    test: z.boolean(),
    isFallback: z.boolean(),
  }),
});

export const DeliveryAccepted = defineEvent({
  type: 'notifications.delivery.accepted',
  summary: 'The provider took the message.',
  data: Attempts,
});

export const DeliveryDelivered = defineEvent({
  type: 'notifications.delivery.delivered',
  summary: 'The message reached its phone, webhook or in-app list.',
  data: Attempts,
});

export const DeliveryBecameUnknown = defineEvent({
  type: 'notifications.delivery.became-unknown',
  summary: "The provider's reply was lost, so the message may or may not have gone.",
  data: Attempts,
});

export const DeliveryFailed = defineEvent({
  type: 'notifications.delivery.failed',
  summary: 'The message did not arrive, and is not tried again by itself.',
  data: Attempts.extend({ reason: FailureReason }),
});

export const DeliveryRetried = defineEvent({
  type: 'notifications.delivery.retried',
  summary: 'Somebody asked for another attempt.',
  data: Nothing,
});

export const DeliveryErased = defineEvent({
  type: 'notifications.delivery.erased',
  summary: 'What the message was about has been deleted, and its record with it.',
  data: Nothing,
});

export const ScenarioCreated = defineEvent({
  type: 'notifications.scenario.created',
  summary: 'A scenario was created. It names its recipients by id.',
  data: ScenarioFacts,
});

export const ScenarioChanged = defineEvent({
  type: 'notifications.scenario.changed',
  summary: 'A scenario was changed.',
  data: ScenarioFacts,
});

export const ScenarioDeleted = defineEvent({
  type: 'notifications.scenario.deleted',
  summary: 'A scenario was deleted.',
  data: Nothing,
});

export const ContactAdded = defineEvent({
  type: 'notifications.contact.added',
  summary: 'A contact was added. Their name and addresses are in no event.',
  data: Nothing,
});

export const ContactChanged = defineEvent({
  type: 'notifications.contact.changed',
  summary: 'A contact was changed.',
  data: Nothing,
});

export const ContactVerified = defineEvent({
  type: 'notifications.contact.verified',
  summary: "A contact's phone number was verified.",
  data: Nothing,
});

export const ContactErased = defineEvent({
  type: 'notifications.contact.erased',
  summary: 'A contact was erased.',
  data: Nothing,
});

const WebhookFacts = Webhook.pick({ name: true, host: true, format: true, language: true, active: true });

export const WebhookAdded = defineEvent({
  type: 'notifications.webhook.added',
  summary: 'A webhook was added. Its address and secret are in no event.',
  data: WebhookFacts,
});

export const WebhookChanged = defineEvent({
  type: 'notifications.webhook.changed',
  summary: 'A webhook was changed, or turned off by its own answer.',
  data: WebhookFacts.partial(),
});

export const WebhookSecretRotated = defineEvent({
  type: 'notifications.webhook.secret-rotated',
  summary: 'A webhook got a new secret.',
  data: Nothing,
});

export const WebhookDeleted = defineEvent({
  type: 'notifications.webhook.deleted',
  summary: 'A webhook was deleted.',
  data: Nothing,
});

export const SmsCapChanged = defineEvent({
  type: 'notifications.sms-cap.changed',
  summary: "A company's monthly SMS cap was changed.",
  data: z.object({ cap: z.int() }),
});

export const deliveryEvents = [
  DeliveryQueued,
  DeliveryAccepted,
  DeliveryDelivered,
  DeliveryBecameUnknown,
  DeliveryFailed,
  DeliveryRetried,
  DeliveryErased,
];
export const scenarioEvents = [ScenarioCreated, ScenarioChanged, ScenarioDeleted];
export const contactEvents = [ContactAdded, ContactChanged, ContactVerified, ContactErased];
export const webhookEvents = [WebhookAdded, WebhookChanged, WebhookSecretRotated, WebhookDeleted];

export const notificationsEvents = [
  ...deliveryEvents,
  ...scenarioEvents,
  ...contactEvents,
  ...webhookEvents,
  SmsCapChanged,
];
