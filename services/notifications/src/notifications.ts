import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { AccountMessageHandler } from './accounts/account-message.handler.ts';
import { AlarmHandler } from './alarms/alarm.handler.ts';
import { EmailChannel } from './channels/email-channel.ts';
import { SmsChannel } from './channels/sms-channel.ts';
import { CompanyHandler } from './companies/company.handler.ts';
import { NotificationsConfig } from './config.ts';
import { Courier } from './deliveries/courier.ts';
import { DeliveryController } from './deliveries/delivery.controller.ts';
import { deliveryProjection } from './deliveries/delivery.projection.ts';
import { DeliveryService } from './deliveries/delivery.service.ts';
import { migrations } from './migrations.ts';

@Module({
  controllers: [DeliveryController, AlarmHandler, CompanyHandler, AccountMessageHandler],
  providers: [DeliveryService, Courier, EmailChannel, SmsChannel],
})
class NotificationsModule {}

export const notifications: StatefulService = {
  name: 'notifications',
  config: NotificationsConfig,
  module: NotificationsModule,
  migrations,
  projections: [deliveryProjection],
};
