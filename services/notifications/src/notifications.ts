import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { AccountMessageHandler } from './accounts/account-message.handler.ts';
import { AlarmHandler } from './alarms/alarm.handler.ts';
import { AlarmEnds } from './alarms/alarm-ends.ts';
import { AlarmLinkController } from './alarms/alarm-link.controller.ts';
import { AlarmLinks } from './alarms/alarm-links.ts';
import { Announcer } from './alarms/announcer.ts';
import { CanaryHandler } from './canary/canary.handler.ts';
import { Canary } from './canary/canary.ts';
import { Channels } from './channels/channels.ts';
import { EmailChannel } from './channels/email-channel.ts';
import { PushChannel } from './channels/push-channel.ts';
import { SmsChannel } from './channels/sms-channel.ts';
import { WebhookChannel } from './channels/webhook-channel.ts';
import { NotificationsConfig } from './config.ts';
import { ContactController } from './contacts/contact.controller.ts';
import { ContactService } from './contacts/contact.service.ts';
import { PhoneCodes } from './contacts/phone-codes.ts';
import { Claims } from './deliveries/claims.ts';
import { Courier } from './deliveries/courier.ts';
import { DeliveryController } from './deliveries/delivery.controller.ts';
import { deliveryProjection } from './deliveries/delivery.projection.ts';
import { DeliveryMetrics } from './deliveries/delivery-metrics.ts';
import { DeliveryRecord } from './deliveries/delivery-record.ts';
import { Messages } from './deliveries/messages.ts';
import { Outbox } from './deliveries/outbox.ts';
import { Settlement } from './deliveries/settlement.ts';
import { AddressBook } from './directory/address-book.ts';
import { DirectoryHandler } from './directory/directory.handler.ts';
import { Directory } from './directory/directory.ts';
import { AdminNotices } from './health/admin-notices.ts';
import { ChannelFailures } from './health/channel-failures.ts';
import { HealthController } from './health/health.controller.ts';
import { SmsAllowance } from './health/sms-allowance.ts';
import { smsCapProjection } from './health/sms-cap.ts';
import { InboxController } from './inbox/inbox.controller.ts';
import { Inbox } from './inbox/inbox.ts';
import { LetterHandler } from './letters/letter.handler.ts';
import { migrations } from './migrations.ts';
import { Pacing } from './pacing/pacing.ts';
import { PushController } from './push/push.controller.ts';
import { PushKeys } from './push/push-keys.ts';
import { PushSubscriptions } from './push/push-subscriptions.ts';
import { ReachAnswers } from './reach/reach-answers.ts';
import { ScenarioController } from './scenarios/scenario.controller.ts';
import { scenarioProjection } from './scenarios/scenario.projection.ts';
import { ScenarioService } from './scenarios/scenario.service.ts';
import { SmsReportController } from './sms/sms-report.controller.ts';
import { WebhookController } from './webhooks/webhook.controller.ts';
import { webhookProjection } from './webhooks/webhook.projection.ts';
import { WebhookSecrets } from './webhooks/webhook-secrets.ts';
import { WebhookService } from './webhooks/webhook.service.ts';

@Module({
  controllers: [
    ScenarioController,
    ContactController,
    WebhookController,
    PushController,
    InboxController,
    DeliveryController,
    HealthController,
    SmsReportController,
    AlarmLinkController,
    AlarmHandler,
    DirectoryHandler,
    AccountMessageHandler,
    LetterHandler,
    CanaryHandler,
  ],
  providers: [
    Directory,
    AddressBook,
    ScenarioService,
    ContactService,
    PhoneCodes,
    WebhookService,
    WebhookSecrets,
    PushKeys,
    PushSubscriptions,
    Inbox,
    Outbox,
    Messages,
    Pacing,
    Claims,
    Courier,
    Canary,
    DeliveryMetrics,
    Settlement,
    DeliveryRecord,
    Announcer,
    AlarmEnds,
    AlarmLinks,
    ReachAnswers,
    Channels,
    EmailChannel,
    SmsChannel,
    PushChannel,
    WebhookChannel,
    ChannelFailures,
    SmsAllowance,
    AdminNotices,
  ],
})
class NotificationsModule {}

export const notifications: StatefulService = {
  name: 'notifications',
  config: NotificationsConfig,
  module: NotificationsModule,
  migrations,
  projections: [deliveryProjection, scenarioProjection, webhookProjection, smsCapProjection],
};
