import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { WeeklyWindow } from '../common/weekly-window.ts';
import { defineRoute } from '../http/route.ts';
import { Channel } from '../notifications/channels.ts';
import { MaintenanceWindow } from './maintenance.ts';
import { RuleDetails } from './rules.ts';

export const BACK_TEST_DAYS = 30;

export const MessageEstimate = z.object({
  messages: z
    .record(Channel, z.int())
    .describe("Alarms and their ends, digests counted once, with today's recipients"),
  unheard: z.int().describe('Alarms that nobody would have been told of'),
});
export type MessageEstimate = z.infer<typeof MessageEstimate>;

export const BackTest = MessageEstimate.extend({
  from: Instant.describe('Later than 30 days ago if there are too many readings'),
  to: Instant,
  inScope: z.int(),
  tested: z
    .array(z.object({ id: Id, name: z.string(), alarmCount: z.int() }))
    .describe('Up to 10 sensors, or gateways for `offline`'),
  alarmCount: z.int(),
  alarms: z
    .array(
      z.object({
        testedId: Id,
        firedAt: Instant,
        resolvedAt: Instant.nullable(),
        value: z.number().nullable(),
      }),
    )
    .describe('The newest 500'),
});
export type BackTest = z.infer<typeof BackTest>;

export const OnCallGap = z.object({
  siteId: Id.nullable().describe('Null for gateways that have no site'),
  siteName: z.string().nullable(),
  timeZone: z.string(),
  hours: z
    .array(WeeklyWindow)
    .describe('In the coming week, when no scenario has a person on shift for a critical alarm'),
});
export type OnCallGap = z.infer<typeof OnCallGap>;

export const Coverage = z.object({
  unwatchedSensorCount: z.int(),
  unwatchedSensors: z
    .array(z.object({ id: Id, name: z.string(), gatewayName: z.string() }))
    .describe('The first 100'),
  unheardRules: z
    .array(z.object({ id: Id, name: z.string() }))
    .describe('Active, and reaching nobody at one of their sites at least'),
  onCallGaps: z.array(OnCallGap),
  openWindows: z.array(MaintenanceWindow),
});
export type Coverage = z.infer<typeof Coverage>;

export const insightRoutes = {
  backTestRule: defineRoute({
    service: 'alerts',
    method: 'POST',
    path: '/api/v1/back-tests',
    summary: 'Run a rule over the last 30 days, with the live evaluator. Nothing is saved or sent',
    access: 'rules:write',
    body: RuleDetails,
    response: BackTest,
  }),
  getCoverage: defineRoute({
    service: 'alerts',
    method: 'GET',
    path: '/api/v1/coverage',
    summary: 'Find where an alarm would be missed',
    access: 'rules:read',
    response: Coverage,
  }),
};
