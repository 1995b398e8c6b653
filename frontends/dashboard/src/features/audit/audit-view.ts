import { Actor, type AuditFilter } from '@valvur/contracts';
import { dateRangeOf, instantsOf } from '@valvur/ui';
import { z } from 'zod';

/** Each kind of thing, and how the types of its events begin. */
const TYPE_PREFIXES = {
  // Created, changed and closed, without the members' events of the same aggregate.
  company: 'identity.company.c',
  member: 'identity.company.member-',
  invitation: 'identity.invitation.',
  site: 'identity.site.',
  apiKey: 'identity.api-key.',
  sso: 'identity.sso.',
  gateway: 'devices.gateway.',
  sensor: 'devices.sensor.',
  command: 'devices.command.',
  retention: 'telemetry.retention.',
  rule: 'alerts.rule.',
  alarm: 'alerts.alarm.',
  maintenance: 'alerts.maintenance.',
  scenario: 'notifications.scenario.',
  contact: 'notifications.contact.',
  webhook: 'notifications.webhook.',
  smsCap: 'notifications.sms-cap.',
  delivery: 'notifications.delivery.',
  screen: 'content.screen.',
  report: 'telemetry.report.',
  ticket: 'content.ticket.',
  bucket: 'content.bucket.',
  billing: 'billing.',
};

export const AUDIT_KINDS = Object.keys(TYPE_PREFIXES) as (keyof typeof TYPE_PREFIXES)[];

/** What the address holds. The days are checked as a pair, by `dateRangeOf`. */
export const AuditView = z.object({
  kind: z.enum(AUDIT_KINDS).optional(),
  actorType: Actor.shape.type.optional(),
  start: z.string().optional(),
  end: z.string().optional(),
});
export type AuditView = z.infer<typeof AuditView>;

export function auditFilterOf({ kind, actorType, start, end }: AuditView, timeZone: string): AuditFilter {
  const days = dateRangeOf(start, end);
  return { type: kind && TYPE_PREFIXES[kind], actorType, ...(days && instantsOf(days, timeZone)) };
}
