import { Controller } from '@nestjs/common';
import { type AccountMessage, SendAccountMessage } from '@valvur/contracts';
import { OnCommand } from '@valvur/kit';
import { Outbox } from '../deliveries/outbox.ts';

@Controller()
export class AccountMessageHandler {
  constructor(private readonly outbox: Outbox) {}

  @OnCommand(SendAccountMessage)
  async send(message: AccountMessage): Promise<void> {
    const { channel, to, language } = message;
    const target = { type: 'address', to, language } as const;
    await this.outbox.post({ companyId: null, target, channel, matter: { topic: 'account', message } });
  }
}
