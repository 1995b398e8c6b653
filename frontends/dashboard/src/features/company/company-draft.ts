import { type CompanySettings, Name } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export interface CompanyDraft {
  name: string;
  timeZone: string | undefined;
  requiresSecondFactor: boolean;
}

export function parseCompany(draft: CompanyDraft): ParsedDraft<CompanyDraft, CompanySettings> {
  const { timeZone, requiresSecondFactor } = draft;
  const name = Name.safeParse(draft.name).data;
  if (name && timeZone) return { value: { name, timeZone, requiresSecondFactor }, errors: {} };
  return {
    errors: { name: name ? undefined : 'form.name.invalid', timeZone: timeZone ? undefined : 'form.choose' },
  };
}
