import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type AdmissionReply, AdmissionRequest, type Refusal, subjects } from '@valvur/contracts';
import { Background, Broker, Log, serve } from '@valvur/kit';
import { GatewaySecrets } from '../gateways/gateway-secrets.ts';
import { Contacts } from '../presence/contacts.ts';
import { type Applicant, refusalOf } from './admission.ts';

export type Verdict = { login: string; refusal?: undefined } | { refusal: Refusal };

/** Decides whether a gateway may come in, for the broker and for telemetry's HTTP route alike. */
@Injectable()
export class Doorkeeper implements OnModuleInit {
  constructor(
    private readonly secrets: GatewaySecrets,
    private readonly contacts: Contacts,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.background.start('admissions', (signal) =>
      serve(this.broker.connection, subjects.admission, { signal, log: this.log }, async (message) => {
        const { refusal } = await this.judge(AdmissionRequest.parse(message.json()));
        return JSON.stringify({ refusal } satisfies AdmissionReply);
      }),
    );
  }

  async judge(applicant: Applicant): Promise<Verdict> {
    const gateway = await this.secrets.check(applicant.code, applicant.secret);
    if (!gateway) {
      // A user name that is no gateway's may be a secret typed into the wrong field, so it is not logged.
      // Telemetry knocks with no name every few seconds, to learn whether anybody could sign in.
      this.log[applicant.code ? 'info' : 'debug']({ refusal: 'wrong_credentials' }, 'Refused a gateway');
      return { refusal: 'wrong_credentials' };
    }
    const refusal = refusalOf(applicant, gateway);
    if (!refusal) return { login: gateway.login };

    this.log.info({ code: applicant.code, refusal }, 'Refused a gateway');
    await this.contacts.recordProblem(applicant.code, refusal);
    return { refusal };
  }
}
