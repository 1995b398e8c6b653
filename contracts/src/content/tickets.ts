import { z } from 'zod';
import { Id, IdParams, Instant, line, paragraphs } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

export const TICKET_PRIORITIES = ['low', 'normal', 'high', 'urgent'] as const;
export const TicketPriority = z.enum(TICKET_PRIORITIES);
export type TicketPriority = z.infer<typeof TicketPriority>;

export const TicketStatus = z
  .enum(['open', 'answered', 'closed'])
  .describe('`open` waits for staff, `answered` for the customer. A reply reopens a closed one');
export type TicketStatus = z.infer<typeof TicketStatus>;

export const TicketSide = z.enum(['customer', 'staff']);
export type TicketSide = z.infer<typeof TicketSide>;

export const MAX_ATTACHMENT_BYTES = 50 * 1024 * 1024;
export const MAX_ATTACHMENTS = 5;
const MAX_TICKET_TEXT_LENGTH = 10_000;

/** By a file's extension: browsers disagree on the media types of logs and spreadsheets. */
export const ATTACHMENT_TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  heic: 'image/heic',
  mp4: 'video/mp4',
  mov: 'video/quicktime',
  pdf: 'application/pdf',
  txt: 'text/plain',
  log: 'text/plain',
  csv: 'text/csv',
  json: 'application/json',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  zip: 'application/zip',
};

export const Attachment = z.object({ id: Id, name: z.string(), mediaType: z.string(), bytes: z.int() });
export type Attachment = z.infer<typeof Attachment>;

export const TicketReply = z.strictObject({
  text: paragraphs(MAX_TICKET_TEXT_LENGTH).min(1),
  attachments: z.array(Id).max(MAX_ATTACHMENTS).default([]).describe('Uploaded by the caller within a day'),
});
export type TicketReply = z.infer<typeof TicketReply>;

export const OpenTicket = TicketReply.extend({
  subject: line(200).min(1),
  priority: TicketPriority.default('normal'),
  gatewayId: Id.nullable().default(null),
});
export type OpenTicket = z.infer<typeof OpenTicket>;

export const TicketChange = z.strictObject({ status: TicketStatus, priority: TicketPriority }).partial();
export type TicketChange = z.infer<typeof TicketChange>;

export const TicketSummary = z.object({
  id: Id,
  number: z.int().describe('To quote on the phone'),
  companyId: Id,
  companyName: z.string(),
  subject: z.string(),
  priority: TicketPriority,
  urgency: z.int().describe('The priority as a number, from 0 for low'),
  status: TicketStatus,
  gatewayId: Id.nullable(),
  gatewayName: z.string().nullable(),
  openedAt: Instant,
  changedAt: Instant,
});
export type TicketSummary = z.infer<typeof TicketSummary>;

export const TicketMessage = z.object({
  id: Id,
  side: TicketSide,
  author: z.string().describe('Empty for an API key, a deleted account, or staff who gave no name'),
  text: z.string(),
  attachments: z.array(Attachment),
  sentAt: Instant,
});
export type TicketMessage = z.infer<typeof TicketMessage>;

export const Ticket = TicketSummary.extend({
  messages: z.array(TicketMessage).describe('Oldest first'),
}).meta({ id: 'Ticket' });
export type Ticket = z.infer<typeof Ticket>;

export const TicketQuery = PageQuery.extend({
  status: TicketStatus.optional(),
  priority: TicketPriority.optional(),
  search: Search.describe('Part of the subject, the number or the company'),
  sort: sortBy(['number', 'subject', 'urgency', 'changedAt'], '-changedAt'),
});
export type TicketQuery = z.infer<typeof TicketQuery>;

const list = { method: 'GET', query: TicketQuery, response: pageOf(TicketSummary) } as const;
const read = { method: 'GET', params: IdParams, response: Ticket } as const;
const reply = { method: 'POST', params: IdParams, body: TicketReply, status: 201, response: Ticket } as const;
const change = { method: 'PATCH', params: IdParams, body: TicketChange, response: Ticket } as const;
const upload = {
  method: 'POST',
  query: z.object({ name: line(200).min(1).describe("The file's, with its extension") }),
  upload: { maxBytes: MAX_ATTACHMENT_BYTES, streamed: true },
  response: Attachment,
} as const;
const download = { method: 'GET', params: IdParams, download: 'application/octet-stream' } as const;

const customer = { service: 'content', access: 'support:use' } as const;
const staff = { service: 'content', access: 'staff' } as const;

export const ticketRoutes = {
  listTickets: defineRoute({
    ...customer,
    ...list,
    path: '/api/v1/tickets',
    summary:
      "List the company's tickets. A member who is limited to sites sees their own and their gateways'",
  }),
  openTicket: defineRoute({
    ...customer,
    method: 'POST',
    path: '/api/v1/tickets',
    summary: 'Ask support for help',
    body: OpenTicket,
    status: 201,
    response: Ticket,
  }),
  getTicket: defineRoute({
    ...customer,
    ...read,
    path: '/api/v1/tickets/{id}',
    summary: 'Read a ticket with its conversation',
  }),
  replyToTicket: defineRoute({
    ...customer,
    ...reply,
    path: '/api/v1/tickets/{id}/messages',
    summary: 'Write to support in a ticket',
  }),
  changeTicket: defineRoute({
    ...customer,
    ...change,
    path: '/api/v1/tickets/{id}',
    summary: 'Close or reopen a ticket, or change its priority',
  }),
  uploadAttachment: defineRoute({
    ...customer,
    ...upload,
    path: '/api/v1/attachments',
    summary: 'Upload a file for a message to support',
  }),
  downloadAttachment: defineRoute({
    ...customer,
    ...download,
    path: '/api/v1/attachments/{id}',
    summary: "Download a ticket's attachment",
  }),

  listSupportQueue: defineRoute({
    ...staff,
    ...list,
    path: '/api/v1/admin/tickets',
    summary: "List every company's tickets",
  }),
  getQueuedTicket: defineRoute({
    ...staff,
    ...read,
    path: '/api/v1/admin/tickets/{id}',
    summary: "Read any company's ticket",
  }),
  answerTicket: defineRoute({
    ...staff,
    ...reply,
    path: '/api/v1/admin/tickets/{id}/messages',
    summary: 'Answer a ticket',
  }),
  changeQueuedTicket: defineRoute({
    ...staff,
    ...change,
    path: '/api/v1/admin/tickets/{id}',
    summary: "Change a ticket's status or priority",
  }),
  uploadStaffAttachment: defineRoute({
    ...staff,
    ...upload,
    path: '/api/v1/admin/attachments',
    summary: 'Upload a file for an answer',
  }),
  downloadQueuedAttachment: defineRoute({
    ...staff,
    ...download,
    path: '/api/v1/admin/attachments/{id}',
    summary: "Download any ticket's attachment",
  }),
};
