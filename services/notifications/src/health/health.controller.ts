import { Controller, Inject } from '@nestjs/common';
import {
  type ChannelHealth,
  type CompanySmsUse,
  type Outlets,
  type Page,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Caller, CONFIG, Input, type Member, Route } from '@valvur/kit';
import { SmsChannel } from '../channels/sms-channel.ts';
import type { NotificationsConfig } from '../config.ts';
import { ChannelFailures } from './channel-failures.ts';
import { SmsAllowance } from './sms-allowance.ts';

@Controller()
export class HealthController {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly sms: SmsChannel,
    private readonly failures: ChannelFailures,
    private readonly allowance: SmsAllowance,
  ) {}

  @Route(routes.getOutlets)
  outlets(): Outlets {
    const { SMTP_URL, SMTP_IS_INBOX, INBOX_URL: inboxUrl = null } = this.config;
    const mailServer = SMTP_IS_INBOX ? 'local_inbox' : 'provider';
    return { email: SMTP_URL ? mailServer : 'not_configured', ...this.sms.outlets, inboxUrl };
  }

  @Route(routes.getChannelHealth)
  async health(@Caller() { companyId }: Member): Promise<ChannelHealth> {
    const { used, cap, highestCap } = await this.allowance.useOf(companyId);
    return { failing: await this.failures.failingIn(companyId), sms: { used, cap, highestCap } };
  }

  @Route(routes.listSmsUse)
  smsUse(@Input() { query }: RouteInput<typeof routes.listSmsUse>): Promise<Page<CompanySmsUse>> {
    return this.allowance.useOfAll(query);
  }

  @Route(routes.setSmsCap)
  async setCap(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.setSmsCap>,
  ): Promise<ChannelHealth> {
    await this.allowance.setCap(caller.companyId, body.cap);
    return this.health(caller);
  }
}
