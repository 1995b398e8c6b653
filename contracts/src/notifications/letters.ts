import { z } from 'zod';
import { Id, inEachLanguage, Language } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';

export const LETTER_TOPICS = ['support', 'sales', 'report', 'billing'] as const;

/** Plain text throughout. Notifications lays it out and escapes it. */
export const LetterWording = z.object({
  subject: z.string(),
  paragraphs: z.array(z.string()),
  facts: z.array(z.tuple([z.string(), z.string()])).optional(),
  link: z.object({ label: z.string(), path: z.string().describe('Without the language prefix') }).optional(),
});
export type LetterWording = z.infer<typeof LetterWording>;

export const LetterRecipient = z.discriminatedUnion('type', [
  z.object({ type: z.literal('address'), to: z.string(), language: Language }),
  z
    .object({
      type: z.literal('member'),
      id: Id,
      aboutSites: z.array(Id.nullable()).describe('They must reach each; null is what is at no site'),
    })
    .describe('Left out if they have gone, or have no address'),
  z
    .object({ type: z.literal('admins') })
    .describe("The company's owners and admins, unless limited to sites"),
]);
export type LetterRecipient = z.infer<typeof LetterRecipient>;

/** Of all a letter's files together. They share a stream with alarms, so anything larger goes as a link. */
export const MAX_LETTER_FILE_BYTES = 1024 * 1024;

export const LetterFile = z.object({ name: z.string(), mediaType: z.string(), base64: z.string() });
export type LetterFile = z.infer<typeof LetterFile>;

export const SendLetter = defineCommand({
  type: 'notifications.send-letter',
  summary: "E-mail another service's words, to each recipient in their own language. Alarms go first.",
  data: z.object({
    topic: z.enum(LETTER_TOPICS),
    companyId: Id.nullable().describe('Whose record shows it. Null for mail to staff or to a visitor'),
    recipients: z.array(LetterRecipient),
    wording: inEachLanguage(LetterWording),
    replyTo: z.string().optional(),
    files: z.array(LetterFile).optional().describe('Dropped from the record once the letter has gone'),
  }),
});
