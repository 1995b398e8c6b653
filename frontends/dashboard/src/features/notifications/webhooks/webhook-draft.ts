import { type CreateWebhook, type Language, Name, OutsideUrl, type WebhookFormat } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export interface WebhookDraft {
  name: string;
  url: string;
  format: WebhookFormat;
  language: Language;
}

/** The address is absent where a saved one is kept. */
export type WebhookFields = Omit<CreateWebhook, 'url'> & { url?: string };

export function parseWebhook(
  draft: WebhookDraft,
  { isSaved }: { isSaved: boolean },
): ParsedDraft<WebhookDraft, WebhookFields> {
  const { format, language } = draft;
  const name = Name.safeParse(draft.name).data;
  const url = OutsideUrl.safeParse(draft.url.trim()).data;
  const hasUrl = url !== undefined || (isSaved && draft.url.trim() === '');

  if (name && hasUrl) return { value: { name, url, format, language }, errors: {} };
  return {
    errors: { name: name ? undefined : 'form.name.invalid', url: hasUrl ? undefined : 'webhook.url.invalid' },
  };
}
