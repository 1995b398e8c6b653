import { SsoSettings } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export const BLANK_SSO: SsoSettings = {
  domain: '',
  issuer: '',
  clientId: '',
  groupsClaim: 'groups',
  groupRoles: [],
  defaultRole: 'viewer',
  required: false,
};

const ERRORS = {
  domain: 'sso.domain.invalid',
  issuer: 'sso.issuer.invalid',
  clientId: 'form.line.invalid',
  groupsClaim: 'form.line.invalid',
  groupRoles: 'sso.groups.invalid',
} as const;

/** Values are pasted from a provider's console, so spaces around them are dropped, as are unnamed groups. */
export function parseSso(draft: SsoSettings): ParsedDraft<SsoSettings, SsoSettings> {
  const { data, error } = SsoSettings.safeParse({
    ...draft,
    issuer: draft.issuer.trim(),
    clientId: draft.clientId.trim(),
    groupsClaim: draft.groupsClaim.trim(),
    groupRoles: draft.groupRoles
      .map(({ group, role }) => ({ group: group.trim(), role }))
      .filter(({ group }) => group !== ''),
  });
  const faulty = new Set(error?.issues.map(({ path }) => path[0]));
  return {
    value: data,
    errors: Object.fromEntries(Object.entries(ERRORS).filter(([field]) => faulty.has(field))),
  };
}
