import { CompanyCreated, MemberAdded } from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export interface FoundCompany {
  type: 'FoundCompany';
  name: string;
  timeZone: string;
  ownerId: string;
}

export const companyEvents = [CompanyCreated, MemberAdded];

export const companyDecider: Decider<{ founded: boolean }, FoundCompany, (typeof companyEvents)[number]> = {
  events: companyEvents,
  initialState: { founded: false },
  evolve: () => ({ founded: true }),
  decide({ name, timeZone, ownerId }, company) {
    if (company.founded) return [];
    return [
      { type: CompanyCreated.type, data: { name, timeZone } },
      { type: MemberAdded.type, data: { userId: ownerId, role: 'owner' } },
    ];
  },
};
