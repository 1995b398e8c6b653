import { Injectable } from '@nestjs/common';
import type { Notice } from '../deliveries/envelope.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { Directory } from '../directory/directory.ts';

@Injectable()
export class AdminNotices {
  constructor(
    private readonly directory: Directory,
    private readonly outbox: Outbox,
  ) {}

  /** In the app, and by e-mail unless e-mail is the trouble. */
  async tell(companyId: string, notice: Notice): Promise<void> {
    const { companyName } = await this.directory.placeOf(companyId);
    const matter = { topic: 'notice', notice, companyName } as const;
    const isAboutEmail = notice.type === 'channel_failing' && notice.channel === 'email';
    for (const target of await this.directory.adminsOf(companyId)) {
      await this.outbox.post({ companyId, target, matter, channel: 'inapp' });
      if (!isAboutEmail) await this.outbox.post({ companyId, target, matter, channel: 'email' });
    }
  }
}
