import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';

export const Channel = z.enum(['email', 'sms', 'push', 'inapp', 'webhook']);
export type Channel = z.infer<typeof Channel>;

/** The channels that reach someone who has no account. */
export const AddressChannel = Channel.extract(['email', 'sms']);
export type AddressChannel = z.infer<typeof AddressChannel>;

export const PersonChannel = Channel.exclude(['webhook']);
export type PersonChannel = z.infer<typeof PersonChannel>;

export const FailureReason = z.enum([
  'channel_not_configured',
  'no_address',
  'phone_not_verified',
  'address_not_allowed',
  'address_gone',
  'refused',
  'not_delivered',
  'sms_cap_reached',
  'gave_up',
]);
export type FailureReason = z.infer<typeof FailureReason>;

const Outlet = z
  .enum(['provider', 'local_inbox', 'not_configured'])
  .describe('Messages in the local inbox reach nobody');
export type Outlet = z.infer<typeof Outlet>;

export const Outlets = z.object({
  email: Outlet,
  smsTurkey: Outlet,
  smsElsewhere: Outlet,
  inboxUrl: z.string().nullable().describe("On the server's own machine"),
});
export type Outlets = z.infer<typeof Outlets>;

export const FailingChannel = z.object({
  channel: Channel,
  webhookId: Id.nullable(),
  webhookName: z.string().nullable(),
  failures: z.int().describe('Attempts in a row'),
  since: Instant,
  cause: z.string(),
});
export type FailingChannel = z.infer<typeof FailingChannel>;

/** Admins are warned at this share of the monthly cap. */
export const SMS_WARNING_SHARE = 0.8;

export const ChannelHealth = z.object({
  failing: z.array(FailingChannel),
  sms: z.object({
    used: z.int().describe("Segments this month, in the company's zone"),
    cap: z.int(),
    highestCap: z.int().describe('Set by the operator'),
  }),
});
export type ChannelHealth = z.infer<typeof ChannelHealth>;

export const TestResult = z.object({ deliveryIds: z.array(Id).describe('Follow them in the record') });
export type TestResult = z.infer<typeof TestResult>;

export const NETGSM_REPORT_HEADER = 'x-valvur-key';

const report = { service: 'notifications', method: 'POST', access: 'public', status: 204 } as const;

export const channelRoutes = {
  getOutlets: defineRoute({
    service: 'notifications',
    method: 'GET',
    path: '/api/v1/channels',
    summary: 'Say where e-mail and SMS go',
    access: 'alarms:read',
    response: Outlets,
  }),
  getChannelHealth: defineRoute({
    service: 'notifications',
    method: 'GET',
    path: '/api/v1/channels/health',
    summary: "List the channels that keep failing, and this month's use of SMS",
    access: 'notifications:manage',
    response: ChannelHealth,
  }),
  setSmsCap: defineRoute({
    service: 'notifications',
    method: 'PUT',
    path: '/api/v1/channels/sms-cap',
    summary: 'Set how many SMS segments the company may send in a month',
    access: 'notifications:manage',
    body: z.strictObject({ cap: z.int32().min(0) }),
    response: ChannelHealth,
  }),
  takeNetgsmReport: defineRoute({
    ...report,
    path: '/api/v1/sms-reports/netgsm',
    summary: `Take Netgsm's delivery reports, which must carry the key in \`${NETGSM_REPORT_HEADER}\``,
    body: z.object({
      numbers: z
        .array(z.object({ referansID: z.string().nullish(), status: z.coerce.number<number | string>() }))
        .max(10_000),
    }),
  }),
  takeTwilioReport: defineRoute({
    ...report,
    path: '/api/v1/sms-reports/twilio/{id}',
    summary: "Take Twilio's signed status callback",
    params: z.object({ id: Id }),
    upload: { maxBytes: 16 * 1024, mediaType: 'application/x-www-form-urlencoded' },
  }),
};
