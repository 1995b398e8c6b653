import { z } from 'zod';
import { defineRoute } from '../http/route.ts';
import { OutsideUrl } from './webhooks.ts';

export const PushSubscriptionDetails = z
  .object({
    endpoint: OutsideUrl,
    keys: z.object({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
  })
  .describe("A browser's `PushSubscription.toJSON()`");
export type PushSubscriptionDetails = z.infer<typeof PushSubscriptionDetails>;

/** What the service worker receives. */
export interface PushPayload {
  title: string;
  body: string;
  url: string;
  /** A notification replaces an earlier one with the same tag. */
  tag: string;
  /** It should stay on screen until it is dismissed. */
  urgent: boolean;
}

const own = { service: 'notifications', access: 'user' } as const;

export const pushRoutes = {
  getPushKey: defineRoute({
    ...own,
    method: 'GET',
    path: '/api/v1/push/key',
    summary: 'Read the key that a browser subscribes with',
    response: z.object({ publicKey: z.string() }),
  }),
  subscribeToPush: defineRoute({
    ...own,
    method: 'PUT',
    path: '/api/v1/push/subscription',
    summary: "Send the caller's push messages to this browser too; a repeat changes nothing",
    body: PushSubscriptionDetails,
    status: 204,
  }),
  unsubscribeFromPush: defineRoute({
    ...own,
    method: 'POST',
    path: '/api/v1/push/unsubscription',
    summary: 'Stop sending to this browser',
    body: z.object({ endpoint: OutsideUrl }),
    status: 204,
  }),
  testPush: defineRoute({
    service: 'notifications',
    access: 'alarms:read',
    method: 'POST',
    path: '/api/v1/push/test',
    summary: "Send a test to each of the caller's browsers",
    status: 202,
    response: z.object({ browsers: z.int() }),
  }),
};
