import { Controller } from '@nestjs/common';
import { type CommandData, type LetterRecipient, SendLetter } from '@valvur/contracts';
import { OnCommand } from '@valvur/kit';
import type { Target } from '../deliveries/envelope.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { Directory } from '../directory/directory.ts';

@Controller()
export class LetterHandler {
  constructor(
    private readonly outbox: Outbox,
    private readonly directory: Directory,
  ) {}

  @OnCommand(SendLetter)
  async send({ companyId, recipients, ...matter }: CommandData<typeof SendLetter>): Promise<void> {
    for (const recipient of recipients) {
      for (const target of await this.targetsOf(companyId, recipient))
        await this.outbox.post({ companyId, target, matter, channel: 'email', onlyIfReachable: true });
    }
  }

  private async targetsOf(companyId: string | null, recipient: LetterRecipient): Promise<Target[]> {
    if (recipient.type === 'address') return [recipient];
    if (!companyId) return [];
    if (recipient.type === 'admins') return this.directory.adminsOf(companyId);

    const { id, aboutSites } = recipient;
    const siteIds = (await this.directory.membersOf(companyId)).find(({ userId }) => userId === id)?.siteIds;
    const maySee = !siteIds || aboutSites.every((siteId) => siteId !== null && siteIds.includes(siteId));
    return maySee ? [{ type: 'member', id }] : [];
  }
}
