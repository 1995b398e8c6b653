import { type ApiKeyScope, type CreateApiKey, Name, type SiteLimit } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

const DAY_MS = 86_400_000;

export const LIFETIMES = ['never', '7', '30', '90', '365'] as const;

export interface KeyDraft {
  name: string;
  scopes: ApiKeyScope[];
  siteIds: SiteLimit;
  /** In days. */
  lifetime: (typeof LIFETIMES)[number];
}

export function parseKey(draft: KeyDraft, now: number): ParsedDraft<KeyDraft, CreateApiKey> {
  const { scopes, siteIds, lifetime } = draft;
  const name = Name.safeParse(draft.name).data;
  const hasScope = scopes.length > 0;
  const hasSite = siteIds === null || siteIds.length > 0;

  if (name && hasScope && hasSite) {
    const expiresAt = lifetime === 'never' ? null : new Date(now + Number(lifetime) * DAY_MS).toISOString();
    return { value: { name, scopes, siteIds, expiresAt }, errors: {} };
  }
  return {
    errors: {
      name: name ? undefined : 'form.name.invalid',
      scopes: hasScope ? undefined : 'form.tickOne',
      siteIds: hasSite ? undefined : 'form.tickOne',
    },
  };
}
