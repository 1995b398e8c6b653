import { Controller, Headers, Inject } from '@nestjs/common';
import { Id, NETGSM_REPORT_HEADER, type RouteInput, routes } from '@valvur/contracts';
import { CONFIG, DomainError, Input, Route, sameSecret } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';
import { Settlement } from '../deliveries/settlement.ts';
import { signatureOf } from './twilio.ts';

const NETGSM_DELIVERED = 1;

/** Still waiting, and held back as a repeat of a message that did go. */
const NETGSM_UNDECIDED = [0, 13];

const TWILIO_FINAL = ['delivered', 'undelivered', 'failed'];

@Controller()
export class SmsReportController {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly settlement: Settlement,
  ) {}

  @Route(routes.takeNetgsmReport)
  async netgsm(
    @Headers(NETGSM_REPORT_HEADER) key: string | undefined,
    @Input() { body }: RouteInput<typeof routes.takeNetgsmReport>,
  ): Promise<void> {
    assertProven(key, this.config.NETGSM_REPORT_KEY);
    for (const { referansID, status } of body.numbers) {
      // The account may send other programs' messages too.
      const id = Id.safeParse(referansID).data;
      if (!id || NETGSM_UNDECIDED.includes(status)) continue;
      await this.settlement.recordReport(id, {
        delivered: status === NETGSM_DELIVERED,
        cause: `Netgsm status ${status}`,
      });
    }
  }

  @Route(routes.takeTwilioReport)
  async twilio(
    @Headers('x-twilio-signature') signature: string | undefined,
    @Input() { params, file }: RouteInput<typeof routes.takeTwilioReport>,
  ): Promise<void> {
    const form = new URLSearchParams(new TextDecoder().decode(file));
    assertProven(signature, signatureOf(this.config, params.id, form));
    const status = form.get('MessageStatus') ?? '';
    if (!TWILIO_FINAL.includes(status)) return;
    const cause = `Twilio ${status} ${Number(form.get('ErrorCode')) || ''}`.trim();
    await this.settlement.recordReport(params.id, { delivered: status === 'delivered', cause });
  }
}

function assertProven(given: string | undefined, expected: string | undefined): void {
  if (!given || !expected || !sameSecret(given, expected))
    throw new DomainError('unauthenticated', 'This is not from the provider');
}
