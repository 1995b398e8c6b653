import type { SendResult } from '../channels/channel.ts';
import type { SmsText } from './sms-text.ts';

export interface Sms extends SmsText {
  /** Comes back in the provider's report. */
  id: string;
  to: string;
}

/** It may throw what `fetch` throws. */
export interface SmsProvider {
  send: (sms: Sms) => Promise<SendResult>;
}

export const JSON_HEADERS = { 'content-type': 'application/json' };

/** A proxy in front of a provider may answer with anything. */
export function jsonOf(response: Response): Promise<unknown> {
  return response.json().catch(() => undefined);
}
