import { EmailAddress, type MemberAccess, type Site } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export interface InvitationDraft extends MemberAccess {
  email: string;
}

/** A limit may still name sites that have been deleted, which the server would refuse. */
export function parseAccess(
  { role, siteIds: ticked }: MemberAccess,
  sites: readonly Pick<Site, 'id'>[] | undefined,
): ParsedDraft<MemberAccess, MemberAccess> {
  if (role === 'owner' || ticked === null) return { value: { role, siteIds: null }, errors: {} };
  const siteIds = sites ? ticked.filter((id) => sites.some((site) => site.id === id)) : ticked;
  return siteIds.length > 0
    ? { value: { role, siteIds }, errors: {} }
    : { errors: { siteIds: 'form.tickOne' } };
}

export function parseInvitation(
  draft: InvitationDraft,
  sites: readonly Pick<Site, 'id'>[] | undefined,
): ParsedDraft<InvitationDraft, InvitationDraft> {
  const email = EmailAddress.safeParse(draft.email).data;
  const { value: access, errors } = parseAccess(draft, sites);
  if (email && access) return { value: { ...access, email }, errors: {} };
  return { errors: { ...errors, email: email ? undefined : 'form.email.invalid' } };
}
