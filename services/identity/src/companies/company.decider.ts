import {
  CompanyChanged,
  CompanyClosed,
  CompanyCreated,
  companyEvents,
  CompanyReinstated,
  type CompanySettings,
  CompanySuspended,
  type EventOf,
  type Language,
  type MemberAccess,
  MemberAdded,
  MemberChanged,
  MemberRemoved,
  type Role,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type CompanyContract = (typeof companyEvents)[number];
type CompanyEvent = EventOf<CompanyContract>;

export type CompanyCommand =
  | { type: 'Found'; name: string; timeZone: string; language: Language; ownerId: string }
  | { type: 'Change'; changes: Partial<CompanySettings> }
  | { type: 'SetSuspended'; suspended: boolean }
  | { type: 'AddMember'; userId: string; access: MemberAccess }
  | { type: 'ChangeMember'; userId: string; access: MemberAccess; byRole: Role | null }
  | { type: 'RemoveMember'; userId: string; byRole: Role | null }
  /** The member's account is being erased. */
  | { type: 'Leave'; userId: string };

interface CompanyState {
  /** Undefined before it is founded and after it is closed. */
  settings?: CompanySettings;
  roles: ReadonlyMap<string, Role>;
  suspended?: boolean;
}

/** Whether someone with this role may hand out, or take away, that access. */
export function assertMayGrant(byRole: Role | null, { role, siteIds }: MemberAccess): void {
  if (role !== 'owner') return;
  if (byRole !== 'owner')
    throw new DomainError('forbidden', 'Only an owner can make, change or remove an owner');
  if (siteIds) {
    const message = 'An owner cannot be limited to sites';
    throw new DomainError('invalid_request', message, [{ path: 'siteIds', message }]);
  }
}

function decide(
  command: CompanyCommand,
  { settings, roles, suspended = false }: CompanyState,
): CompanyEvent[] {
  if (command.type === 'Found') {
    if (settings) return [];
    return [
      {
        type: CompanyCreated.type,
        data: { name: command.name, timeZone: command.timeZone, language: command.language },
      },
      { type: MemberAdded.type, data: { userId: command.ownerId, role: 'owner', siteIds: null } },
    ];
  }
  if (!settings) throw new DomainError('company_not_found');
  if (command.type === 'Change')
    return [{ type: CompanyChanged.type, data: { ...settings, ...command.changes } }];
  if (command.type === 'SetSuspended') {
    if (command.suspended === suspended) return [];
    return [{ type: suspended ? CompanyReinstated.type : CompanySuspended.type, data: {} }];
  }

  const { userId } = command;
  const role = roles.get(userId);
  if (command.type === 'AddMember')
    return role ? [] : [{ type: MemberAdded.type, data: { userId, ...command.access } }];
  if (!role) throw new DomainError('member_not_found');

  const removed: CompanyEvent = { type: MemberRemoved.type, data: { userId } };
  if (command.type === 'Leave' && roles.size === 1) return [removed, { type: CompanyClosed.type, data: {} }];
  if (command.type !== 'Leave') assertMayGrant(command.byRole, { role, siteIds: null });

  const newRole = command.type === 'ChangeMember' ? command.access.role : undefined;
  const otherOwners = [...roles].filter(([id, held]) => held === 'owner' && id !== userId);
  if (newRole !== 'owner' && otherOwners.length === 0) {
    throw new DomainError('last_owner', `Make someone else an owner of ${settings.name} first`);
  }
  if (command.type !== 'ChangeMember') return [removed];
  assertMayGrant(command.byRole, command.access);
  return [{ type: MemberChanged.type, data: { userId, ...command.access } }];
}

function evolve(company: CompanyState, { type, data }: CompanyEvent): CompanyState {
  switch (type) {
    case CompanyCreated.type:
      return {
        ...company,
        settings: { name: data.name, timeZone: data.timeZone, requiresSecondFactor: false },
      };
    case CompanyChanged.type:
      return { ...company, settings: data };
    case CompanySuspended.type:
    case CompanyReinstated.type:
      return { ...company, suspended: type === CompanySuspended.type };
    case CompanyClosed.type:
      return { roles: new Map() };
    case MemberAdded.type:
    case MemberChanged.type:
      return { ...company, roles: new Map(company.roles).set(data.userId, data.role) };
    case MemberRemoved.type:
      return { ...company, roles: new Map([...company.roles].filter(([id]) => id !== data.userId)) };
  }
}

export const companyDecider: Decider<CompanyState, CompanyCommand, CompanyContract> = {
  events: companyEvents,
  initialState: { roles: new Map() },
  decide,
  evolve,
};
