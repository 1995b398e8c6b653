import { z } from 'zod';
import { Severity } from '../alerts/severity.ts';
import { Id, Instant } from '../common/values.ts';
import { Flag } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { DeliveryTopic } from './deliveries.ts';

export const InboxItem = z
  .object({
    id: Id,
    topic: DeliveryTopic,
    alarmId: Id.nullable(),
    severity: Severity.nullable(),
    title: z.string().describe("In the reader's language when it was sent"),
    body: z.string(),
    path: z.string().describe('The page that it is about, without a language prefix'),
    read: z.boolean(),
    createdAt: Instant,
  })
  .meta({ id: 'InboxItem' });
export type InboxItem = z.infer<typeof InboxItem>;

export const InboxQuery = PageQuery.extend({ unread: Flag.optional() });
export type InboxQuery = z.infer<typeof InboxQuery>;

export const InboxSummary = z.object({ unread: z.int() });
export type InboxSummary = z.infer<typeof InboxSummary>;

const own = { service: 'notifications', access: 'alarms:read' } as const;

export const inboxRoutes = {
  listInbox: defineRoute({
    ...own,
    method: 'GET',
    path: '/api/v1/inbox',
    summary: "List the caller's in-app notifications in this company, newest first",
    query: InboxQuery,
    response: pageOf(InboxItem),
  }),
  getInboxSummary: defineRoute({
    ...own,
    method: 'GET',
    path: '/api/v1/inbox/summary',
    summary: 'Count those that are unread',
    response: InboxSummary,
  }),
  markInboxRead: defineRoute({
    ...own,
    method: 'POST',
    path: '/api/v1/inbox/read',
    summary: 'Mark one as read, or all up to one',
    body: z.strictObject({ id: Id, andOlder: z.boolean().default(false) }),
    response: InboxSummary,
  }),
};
