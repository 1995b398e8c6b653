import { Inject, Injectable } from '@nestjs/common';
import {
  type AccountMessage,
  type AccountMessageKind,
  type Language,
  linkTo,
  SendAccountMessage,
} from '@valvur/contracts';
import { CommandOutbox, CONFIG } from '@valvur/kit';
import type { IdentityConfig } from '../config.ts';
import { allowedRedirect } from '../limits/redirects.ts';
import type { Address } from '../users/address.ts';
import type { CodePurpose, CodeSecrets } from './one-time-codes.ts';

export interface Recipient {
  address: Address;
  language: Language;
  /** Where the caller would like a link to lead. */
  redirectTo?: string;
}

/** Hands messages about accounts to notifications. */
@Injectable()
export class Messenger {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly outbox: CommandOutbox,
  ) {}

  sendCode(recipient: Recipient, purpose: CodePurpose, secrets: CodeSecrets): Promise<void> {
    const hasLink = recipient.address.channel === 'email' && purpose !== 'reauthentication';
    const link = hasLink ? this.linkFor(recipient, purpose, secrets) : undefined;
    return this.send(recipient, purpose, { code: secrets.code, link });
  }

  send(
    { address, language }: Recipient,
    kind: AccountMessageKind,
    details: Partial<AccountMessage> = {},
  ): Promise<void> {
    return this.outbox.send(SendAccountMessage, {
      ...details,
      kind,
      channel: address.channel,
      to: address.value,
      language,
    });
  }

  /** It leads to a page that posts the token, so it works on any device, and a mail scanner does not use it up. */
  linkFor({ language, redirectTo }: Recipient, purpose: CodePurpose, { linkToken }: CodeSecrets): string {
    const url =
      allowedRedirect(redirectTo, this.config) ?? linkTo(this.config.PUBLIC_URL, 'confirm', language);
    url.searchParams.set('token_hash', linkToken);
    url.searchParams.set('type', purpose);
    return url.href;
  }
}
