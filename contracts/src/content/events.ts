import { z } from 'zod';
import { Id, inEachLanguage } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { DemoRequestState } from './demo-requests.ts';
import { DocumentKind } from './documents.ts';
import { TicketPriority, TicketSide, TicketStatus } from './tickets.ts';

const Nothing = z.object({});

export const SiteSettingsChanged = defineEvent({
  type: 'content.site-settings.changed',
  summary: "The public site's settings were changed. They name people, so they are in no event.",
  data: z.object({ parts: z.array(z.string()) }),
});

export const DocumentRevised = defineEvent({
  type: 'content.document.revised',
  summary: 'A revision of a document was saved. Its text is not in the event.',
  data: z.object({ kind: DocumentKind, revision: z.int(), name: z.string().describe('Its title') }),
});

export const DocumentPublished = defineEvent({
  type: 'content.document.published',
  summary: 'A revision became the one that visitors see.',
  data: z.object({ kind: DocumentKind, revision: z.int(), slugs: inEachLanguage(z.string()) }),
});

export const DocumentWithdrawn = defineEvent({
  type: 'content.document.withdrawn',
  summary: 'A document was taken off the site.',
  data: Nothing,
});

export const DocumentDeleted = defineEvent({
  type: 'content.document.deleted',
  summary: 'A document was deleted with its revisions.',
  data: Nothing,
});

export const DemoRequested = defineEvent({
  type: 'content.demo-request.received',
  summary: 'A visitor asked for a demo. What they wrote is in no event.',
  data: Nothing,
});

export const DemoRequestMarked = defineEvent({
  type: 'content.demo-request.marked',
  summary: 'Staff said how far a demo request has come.',
  data: z.object({ state: DemoRequestState }),
});

export const DemoRequestErased = defineEvent({
  type: 'content.demo-request.erased',
  summary: 'A demo request was erased.',
  data: Nothing,
});

export const TicketOpened = defineEvent({
  type: 'content.ticket.opened',
  summary: 'A customer asked for help. The subject and the conversation are in no event.',
  data: z.object({ number: z.int(), priority: TicketPriority, gatewayId: Id.nullable() }),
});

export const TicketReplied = defineEvent({
  type: 'content.ticket.replied',
  summary: 'Somebody wrote in a ticket, which now waits for the other side.',
  data: z.object({ side: TicketSide }),
});

export const TicketChanged = defineEvent({
  type: 'content.ticket.changed',
  summary: "A ticket's status or priority changed, or its gateway was deleted. Only what changed is given.",
  data: z.object({ status: TicketStatus, priority: TicketPriority, gatewayId: z.null() }).partial(),
});

export const TicketErased = defineEvent({
  type: 'content.ticket.erased',
  summary: 'A ticket was erased with its company.',
  data: Nothing,
});

export const BucketFacts = z.object({
  name: z.string(),
  isPublic: z.boolean(),
  maxBytes: z.int().nullable(),
  mediaTypes: z.array(z.string()).nullable(),
});
export type BucketFacts = z.infer<typeof BucketFacts>;

export const BucketCreated = defineEvent({
  type: 'content.bucket.created',
  summary: 'A bucket was created. Its files are in no event.',
  data: BucketFacts,
});

export const BucketChanged = defineEvent({
  type: 'content.bucket.changed',
  summary: "A bucket's settings changed.",
  data: BucketFacts,
});

export const BucketEmptied = defineEvent({
  type: 'content.bucket.emptied',
  summary: 'Every file of a bucket was removed.',
  data: Nothing,
});

export const BucketDeleted = defineEvent({
  type: 'content.bucket.deleted',
  summary: 'A bucket was deleted.',
  data: Nothing,
});

export const documentEvents = [DocumentRevised, DocumentPublished, DocumentWithdrawn, DocumentDeleted];
export const demoRequestEvents = [DemoRequested, DemoRequestMarked, DemoRequestErased];
export const ticketEvents = [TicketOpened, TicketReplied, TicketChanged, TicketErased];
export const bucketEvents = [BucketCreated, BucketChanged, BucketEmptied, BucketDeleted];

export const contentEvents = [
  SiteSettingsChanged,
  ...documentEvents,
  ...demoRequestEvents,
  ...ticketEvents,
  ...bucketEvents,
];
