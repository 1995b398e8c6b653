import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Actor } from '../messaging/event.ts';

export const AuditEntry = z
  .object({
    number: z.int().describe("Its place in the company's chain"),
    time: Instant,
    type: z.string().describe("The event's"),
    actor: Actor.extend({ label: z.string().nullable().describe('An address or a name; null once erased') }),
    targetId: Id,
    targetLabel: z.string().nullable().describe('The name of what was changed, where the trail knows it'),
    data: z.record(z.string(), z.unknown()),
    hash: z.string(),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditFilter = z.object({
  from: Instant.optional().describe('Inclusive'),
  to: Instant.optional().describe('Exclusive'),
  type: z
    .string()
    .regex(/^[a-z.-]{1,100}$/)
    .optional()
    .describe('A type or its beginning, such as `devices.gateway`'),
  actorType: Actor.shape.type.optional(),
  actorId: Id.optional(),
  targetId: Id.optional(),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const AuditQuery = PageQuery.extend(AuditFilter.shape);
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AuditVerification = z.object({
  chains: z.array(
    z.object({
      companyId: Id.nullable().describe("Null for users' own accounts"),
      entries: z.int(),
      lastHash: z.string(),
      brokenAt: z.int().nullable().describe('The first entry that is missing or altered'),
    }),
  ),
});
export type AuditVerification = z.infer<typeof AuditVerification>;

const reading = { service: 'identity', method: 'GET', access: 'audit:read' } as const;

export const auditRoutes = {
  listAudit: defineRoute({
    ...reading,
    path: '/api/v1/audit',
    summary: 'List who changed what, newest first',
    query: AuditQuery,
    response: pageOf(AuditEntry),
  }),
  exportAudit: defineRoute({
    ...reading,
    path: '/api/v1/audit/export',
    summary: 'Download the same as CSV',
    query: AuditFilter,
    download: 'text/csv',
  }),
  verifyAudit: defineRoute({
    ...reading,
    access: 'staff',
    path: '/api/v1/audit/verification',
    summary: 'Check every hash chain',
    response: AuditVerification,
  }),
};
