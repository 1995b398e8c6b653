import { z } from 'zod';
import { Id } from '../common/values.ts';
import { DisplayState } from '../content/screens.ts';
import { Reading } from '../telemetry/readings.ts';

export const REALTIME_PATH = '/realtime/v1';

export const Topic = z.discriminatedUnion('name', [
  z
    .object({ name: z.literal('readings'), gatewayId: Id.optional() })
    .describe("New values of one gateway, or of all the company's"),
  z.object({ name: z.literal('changes') }).describe("The types of the company's events: a cue to refetch"),
]);
export type Topic = z.infer<typeof Topic>;

const SubscriptionId = z.string().min(1).max(64).describe('Chosen by the client');

export const ClientMessage = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('auth'), token: z.string(), companyId: Id.optional() })
    .describe('First, and again with each refreshed token; subscriptions carry over'),
  z
    .object({ type: z.literal('display'), code: z.string().max(64) })
    .describe("First, in place of `auth`, for a wall screen. It gets `display`, and its sensors' `readings`"),
  z.object({ type: z.literal('subscribe'), id: SubscriptionId, topic: Topic }),
  z.object({ type: z.literal('unsubscribe'), id: SubscriptionId }),
  z.object({ type: z.literal('ping') }),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

export const ServerMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }).describe('Answers `auth`'),
  z.object({ type: z.literal('subscribed'), id: SubscriptionId }).describe('Nothing is missed from here on'),
  z.object({ type: z.literal('readings'), id: SubscriptionId, items: z.array(Reading) }),
  z.object({ type: z.literal('changes'), id: SubscriptionId, eventTypes: z.array(z.string()) }),
  z
    .object({ type: z.literal('display'), state: DisplayState })
    .describe('At once and at each change. No reading of its sensors is missed from here on'),
  z.object({ type: z.literal('pong') }),
  z.object({
    type: z.literal('error'),
    id: SubscriptionId.optional(),
    code: z.string(),
    message: z.string(),
  }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;

export const CLOSE_CODES = {
  /** No valid token in time, or the token expired. */
  unauthenticated: 4401,
  /** A screen's code is wrong, was replaced, or its screen was deleted. Do not try again. */
  noSuchScreen: 4404,
  /** Too many wrong codes from this address. */
  rateLimited: 4429,
  /** The feed was interrupted: reconnect and refetch. */
  interrupted: 4503,
} as const;

/** What telemetry publishes for edge: the newest value of each of a gateway's series in one batch. */
export const LiveReadings = z.array(Reading);
