import { Controller } from '@nestjs/common';
import { type AccountMessage, SendAccountMessage } from '@valvur/contracts';
import { OnCommand } from '@valvur/kit';
import { DeliveryService } from '../deliveries/delivery.service.ts';
import { accountMessageContent } from './account-message.ts';

@Controller()
export class AccountMessageHandler {
  constructor(private readonly deliveries: DeliveryService) {}

  @OnCommand(SendAccountMessage)
  send(message: AccountMessage): Promise<void> {
    return this.deliveries.queue(message.channel, message.to, accountMessageContent(message));
  }
}
