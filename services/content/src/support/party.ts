import type { TicketSide } from '@valvur/contracts';
import { actingUserId, type Member } from '@valvur/kit';

/** Who reads or writes a ticket. */
export interface Party {
  side: TicketSide;
  /** A user's or an API key's. */
  actorId: string;
  /** Null for staff, who see every company's. */
  member: Member | null;
}

export function customer(member: Member): Party {
  return { side: 'customer', actorId: member.actor.id, member };
}

export function staff(): Party {
  return { side: 'staff', actorId: actingUserId() ?? 'operator', member: null };
}
