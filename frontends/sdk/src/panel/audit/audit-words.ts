import { type AuditEntry, Role } from '@valvur/contracts';
import type { IntlShape } from 'react-intl';
import type { MessageId } from '../message-id.ts';

/** A service may be newer than this page, so an event without words is shown by its type. */
export function eventInWords(intl: IntlShape, type: string): string {
  const id = `audit.event.${type.replaceAll('.', '_')}`;
  return isMessage(intl, id)
    ? intl.formatMessage({ id })
    : intl.formatMessage({ id: 'audit.unknownEvent' }, { type });
}

export function actorInWords(intl: IntlShape, { type, label }: AuditEntry['actor']): string {
  if (type === 'user') return label ?? intl.formatMessage({ id: 'audit.erasedUser' });
  if (type === 'api-key' && label) return intl.formatMessage({ id: 'audit.namedKey' }, { name: label });
  return intl.formatMessage({ id: `audit.actor.${type}` });
}

/** What the event was about, and the role that it gave, as far as the trail knows. */
export function targetInWords(
  intl: IntlShape,
  entry: Pick<AuditEntry, 'type' | 'targetLabel' | 'data'>,
): string {
  // A subscription has no name or number but its offer's.
  if (entry.targetLabel && /^billing\.(offer|subscription)\./.test(entry.type))
    return intl.formatMessage({ id: 'audit.offer' }, { number: entry.targetLabel });
  if (entry.targetLabel && entry.type.startsWith('content.ticket.'))
    return intl.formatMessage({ id: 'ticket.numbered' }, { number: entry.targetLabel });
  const { userId, domain, role } = entry.data;
  const erased = userId ? intl.formatMessage({ id: 'audit.erasedUser' }) : undefined;
  const name = typeof domain === 'string' ? domain : (entry.targetLabel ?? erased);
  const given = Role.safeParse(role).data;
  return [name, given && intl.formatMessage({ id: `role.${given}` })].filter(Boolean).join(' · ');
}

function isMessage(intl: IntlShape, id: string): id is MessageId {
  return Object.hasOwn(intl.messages, id);
}
