import { Controller } from '@nestjs/common';
import { type CommandData, SendLetter } from '@valvur/contracts';
import { OnCommand } from '@valvur/kit';
import { Outbox } from '../deliveries/outbox.ts';

@Controller()
export class LetterHandler {
  constructor(private readonly outbox: Outbox) {}

  @OnCommand(SendLetter)
  async send({ companyId, recipients, ...matter }: CommandData<typeof SendLetter>): Promise<void> {
    for (const target of recipients)
      await this.outbox.post({ companyId, target, matter, channel: 'email', onlyIfReachable: true });
  }
}
