import type { Member, SignedInUser } from '@valvur/kit';

export type StorageCaller = Member | SignedInUser;

export interface Owner {
  /** Null for the site. */
  companyId: string | null;
  /** Buckets are at no site, so a member who is limited to sites sees none. */
  seesBuckets: boolean;
}

export const SITE_OWNER: Owner = { companyId: null, seesBuckets: true };

export function ownerOf(caller: StorageCaller): Owner {
  return 'companyId' in caller
    ? { companyId: caller.companyId, seesBuckets: caller.siteIds === null }
    : SITE_OWNER;
}
