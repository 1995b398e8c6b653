import { Controller, Headers } from '@nestjs/common';
import {
  AdmissionReply,
  type AdmissionRequest,
  IDEMPOTENCY_HEADER,
  type Refusal,
  type RouteInput,
  routes,
  subjects,
} from '@valvur/contracts';
import { Broker, DomainError, Input, Route } from '@valvur/kit';
import { Door } from './door.ts';

@Controller()
export class DoorController {
  constructor(
    private readonly door: Door,
    private readonly broker: Broker,
  ) {}

  @Route(routes.ingestSenml)
  async ingestSenml(
    @Input() { file }: RouteInput<typeof routes.ingestSenml>,
    @Headers('authorization') authorization = '',
    @Headers(IDEMPOTENCY_HEADER) messageId?: string,
  ): Promise<void> {
    const credentials = basicCredentialsIn(authorization);
    const { refusal } = AdmissionReply.parse(await this.broker.request(subjects.admission, credentials));
    if (refusal) throw errorFor(refusal);
    await this.door.admit({
      code: credentials.code,
      subject: `senml.${credentials.code}`,
      body: file,
      messageId,
    });
  }
}

function basicCredentialsIn(authorization: string): AdmissionRequest {
  const encoded = /^Basic +(\S+)$/i.exec(authorization)?.[1] ?? '';
  const [, code, secret] = /^([^:]+):(.*)$/.exec(Buffer.from(encoded, 'base64').toString()) ?? [];
  if (!code || !secret) throw errorFor('wrong_credentials');
  return { code, secret };
}

function errorFor(refusal: Refusal): DomainError {
  if (refusal === 'not_active') return new DomainError('forbidden', 'The gateway is not active');
  if (refusal === 'flooding')
    return new DomainError('rate_limited', 'The gateway is turned away for flooding');
  return new DomainError('unauthenticated', "Send the gateway's user name and password as Basic auth");
}
