import { z } from 'zod';
import { Instant } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { defineRoute } from '../http/route.ts';

export const DEFAULT_RETENTION_DAYS = 731;
export const MIN_RETENTION_DAYS = 7;
export const MAX_RETENTION_DAYS = 3653;

const Days = z.coerce.number<number>().int().min(MIN_RETENTION_DAYS).max(MAX_RETENTION_DAYS);

export const Retention = z.object({ days: z.int().describe('How long readings and their rollups are kept') });
export type Retention = z.infer<typeof Retention>;

export const ChangeRetention = z.strictObject({
  days: Days,
  acceptLoss: z.boolean().default(false).describe('Needed if stored readings would be deleted'),
});
export type ChangeRetention = z.infer<typeof ChangeRetention>;

export const RetentionImpact = z.object({
  before: Instant.describe('Readings before this would go'),
  readings: z.int(),
  sensors: z.int(),
  oldestAt: Instant.nullable().describe('The hour of the oldest that would go'),
});
export type RetentionImpact = z.infer<typeof RetentionImpact>;

export const RetentionChanged = defineEvent({
  type: 'telemetry.retention.changed',
  summary: 'A company chose how long its readings are kept.',
  data: z.object({ days: z.int() }),
});

export const telemetryEvents = [RetentionChanged];

export const retentionRoutes = {
  getRetention: defineRoute({
    service: 'telemetry',
    method: 'GET',
    path: '/api/v1/retention',
    summary: 'Read how long readings are kept',
    access: 'readings:read',
    response: Retention,
  }),
  getRetentionImpact: defineRoute({
    service: 'telemetry',
    method: 'GET',
    path: '/api/v1/retention/impact',
    summary: 'Count what a shorter retention would delete',
    access: 'company:write',
    query: z.object({ days: Days }),
    response: RetentionImpact,
  }),
  changeRetention: defineRoute({
    service: 'telemetry',
    method: 'PUT',
    path: '/api/v1/retention',
    summary: 'Choose how long readings are kept; older ones go within the hour',
    access: 'company:write',
    body: ChangeRetention,
    response: Retention,
  }),
};
