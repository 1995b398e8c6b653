import { z } from 'zod';
import {
  DEFAULT_LANGUAGE,
  EmailAddress,
  Id,
  IdParams,
  Instant,
  Language,
  line,
  Name,
  paragraphs,
} from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { DEMO_FORM, PHONE_AS_TYPED } from './demo-form.ts';

export const RequestDemo = z.strictObject({
  name: Name,
  email: EmailAddress,
  phone: line(DEMO_FORM.maxPhoneLength).regex(PHONE_AS_TYPED, 'Must be a phone number'),
  message: paragraphs(DEMO_FORM.maxMessageLength).min(DEMO_FORM.minMessageLength),
  language: Language.default(DEFAULT_LANGUAGE),
});
export type RequestDemo = z.infer<typeof RequestDemo>;

export const DemoRequestState = z.enum(['new', 'contacted', 'closed']);
export type DemoRequestState = z.infer<typeof DemoRequestState>;

export const DemoRequest = z
  .object({
    id: Id,
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    message: z.string(),
    language: Language,
    clientAddress: z.string(),
    state: DemoRequestState,
    receivedAt: Instant,
  })
  .meta({ id: 'DemoRequest' });
export type DemoRequest = z.infer<typeof DemoRequest>;

export const DemoRequestQuery = PageQuery.extend({
  state: DemoRequestState.optional(),
  search: Search,
  sort: sortBy(['name', 'receivedAt'], '-receivedAt'),
});
export type DemoRequestQuery = z.infer<typeof DemoRequestQuery>;

const handling = { service: 'content', access: 'staff' } as const;

export const demoRequestRoutes = {
  requestDemo: defineRoute({
    service: 'content',
    method: 'POST',
    path: '/api/v1/demo-requests',
    summary: 'Ask for a demo. The same request again within a day is taken as a repeat',
    access: 'public',
    body: RequestDemo,
    status: 202,
  }),
  listDemoRequests: defineRoute({
    ...handling,
    method: 'GET',
    path: '/api/v1/admin/demo-requests',
    summary: 'List demo requests',
    query: DemoRequestQuery,
    response: pageOf(DemoRequest),
  }),
  markDemoRequest: defineRoute({
    ...handling,
    method: 'PATCH',
    path: '/api/v1/admin/demo-requests/{id}',
    summary: 'Say how far a demo request has come',
    params: IdParams,
    body: z.strictObject({ state: DemoRequestState }),
    response: DemoRequest,
  }),
  eraseDemoRequest: defineRoute({
    ...handling,
    method: 'DELETE',
    path: '/api/v1/admin/demo-requests/{id}',
    summary: 'Erase a demo request',
    params: IdParams,
    status: 204,
  }),
};
