import { type Role, ROLES, type SsoSettings } from '@valvur/contracts';

/** The highest role that any of the person's groups has. Keycloak may write a group as a path: `/admins`. */
export function roleFromGroups(claim: unknown, { groupRoles, defaultRole }: SsoSettings): Role | null {
  const bare = (group: unknown): string => (typeof group === 'string' ? group.replace(/^\//, '') : '');
  const groups = new Set([claim].flat().map(bare));
  const held = new Set<Role>(
    groupRoles.filter(({ group }) => groups.has(bare(group))).map(({ role }) => role),
  );
  return ROLES.findLast((role) => held.has(role)) ?? defaultRole;
}
