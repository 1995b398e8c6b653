import { Injectable } from '@nestjs/common';
import {
  forEachLanguage,
  type Language,
  type LetterFile,
  type LetterRecipient,
  type LetterWording,
  SendLetter,
} from '@valvur/contracts';
import { CommandOutbox } from '@valvur/kit';
import { Profiles } from '../customers/profiles.ts';

type Worded = (language: Language) => LetterWording;

export function pdfFile(name: string, pdf: Buffer): LetterFile {
  return { name: `${name}.pdf`, mediaType: 'application/pdf', base64: pdf.toString('base64') };
}

/** A letter goes only if the caller's transaction commits. */
@Injectable()
export class BillingMail {
  constructor(
    private readonly commands: CommandOutbox,
    private readonly profiles: Profiles,
  ) {}

  /** To the address in the company's billing details. */
  async toAccounts(companyId: string, worded: Worded, files?: LetterFile[]): Promise<void> {
    const { email: to, language } = await this.profiles.get(companyId);
    const recipients: LetterRecipient[] = [{ type: 'address', to, language }];
    await this.commands.send(SendLetter, {
      topic: 'billing',
      companyId,
      recipients,
      wording: forEachLanguage(worded),
      files,
    });
  }

  /** What concerns the service itself, and so names no amount. */
  toAdmins(companyId: string, worded: Worded): Promise<void> {
    return this.commands.send(SendLetter, {
      topic: 'billing',
      companyId,
      recipients: [{ type: 'admins' }],
      wording: forEachLanguage(worded),
    });
  }

  /** To sales, or to somebody who is no customer yet. */
  outside(
    recipient: LetterRecipient,
    worded: Worded,
    more: { replyTo?: string; files?: LetterFile[] } = {},
  ): Promise<void> {
    return this.commands.send(SendLetter, {
      topic: 'sales',
      companyId: null,
      recipients: [recipient],
      wording: forEachLanguage(worded),
      ...more,
    });
  }
}
