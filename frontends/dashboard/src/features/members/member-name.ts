import type { CompanyMember } from '@valvur/contracts';

/** A member need not have given a name. */
export function nameOfMember({ name, address }: CompanyMember): string {
  return name || address;
}
