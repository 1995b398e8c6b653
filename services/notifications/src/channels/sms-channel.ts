import { Inject, Injectable } from '@nestjs/common';
import type { Outlet, Outlets } from '@valvur/contracts';
import { Clock, CONFIG, outsideFetch } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';
import { SmsAllowance } from '../health/sms-allowance.ts';
import { LocalInbox } from '../sms/local-inbox.ts';
import { Netgsm } from '../sms/netgsm.ts';
import type { SmsProvider } from '../sms/sms-provider.ts';
import { fitSms } from '../sms/sms-text.ts';
import { Twilio } from '../sms/twilio.ts';
import type { MessageChannel, OutgoingMessage, SendResult } from './channel.ts';
import { resultOfFault } from './http-results.ts';

/** Netgsm for Turkey, where a sender from abroad needs registering, and Twilio for the rest. */
@Injectable()
export class SmsChannel implements MessageChannel {
  private readonly turkey: SmsProvider | undefined;
  private readonly elsewhere: SmsProvider | undefined;

  constructor(
    @Inject(CONFIG) config: NotificationsConfig,
    clock: Clock,
    private readonly allowance: SmsAllowance,
  ) {
    // The operator chose these addresses.
    const fetch = outsideFetch({ allowPrivate: true, timeoutMs: config.SEND_TIMEOUT_MS });
    const inbox = config.INBOX_URL ? new LocalInbox(config.INBOX_URL, fetch) : undefined;
    this.turkey = config.NETGSM_USERNAME ? new Netgsm(config, fetch, clock) : inbox;
    this.elsewhere = config.TWILIO_ACCOUNT_SID ? new Twilio(config, fetch, clock) : inbox;
  }

  get outlets(): Pick<Outlets, 'smsTurkey' | 'smsElsewhere'> {
    return { smsTurkey: outletOf(this.turkey), smsElsewhere: outletOf(this.elsewhere) };
  }

  async send({ id, companyId, address: to, letter }: OutgoingMessage): Promise<SendResult> {
    const isTurkish = to.startsWith('+90');
    const provider = isTurkish ? this.turkey : this.elsewhere;
    if (!provider) {
      return {
        outcome: 'failed',
        reason: 'channel_not_configured',
        cause: `${isTurkish ? 'Netgsm' : 'Twilio'} is not set up`,
      };
    }
    const sms = fitSms(letter.brief, isTurkish);
    const send = (): Promise<SendResult> => provider.send({ id, to, ...sms }).catch(resultOfFault);
    return companyId ? this.allowance.spend(companyId, sms.segments, send) : send();
  }
}

function outletOf(provider: SmsProvider | undefined): Outlet {
  if (!provider) return 'not_configured';
  return provider instanceof LocalInbox ? 'local_inbox' : 'provider';
}
