import { Controller, Res, type StreamableFile } from '@nestjs/common';
import {
  type Attachment,
  type Page,
  type RouteInput,
  routes,
  type Ticket,
  type TicketSummary,
} from '@valvur/contracts';
import { Arriving, type ArrivingFile, Input, Route } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { BlobStore } from '../blobs/blob-store.ts';
import { sendFile } from '../blobs/send-file.ts';
import { Attachments } from './attachments.ts';
import { staff } from './party.ts';
import { TicketQueries } from './ticket-queries.ts';
import { TicketService } from './ticket.service.ts';

@Controller()
export class QueueController {
  constructor(
    private readonly tickets: TicketService,
    private readonly queries: TicketQueries,
    private readonly attachments: Attachments,
    private readonly store: BlobStore,
  ) {}

  @Route(routes.listSupportQueue)
  list(@Input() { query }: RouteInput<typeof routes.listSupportQueue>): Promise<Page<TicketSummary>> {
    return this.queries.list(staff(), query);
  }

  @Route(routes.getQueuedTicket)
  get(@Input() { params }: RouteInput<typeof routes.getQueuedTicket>): Promise<Ticket> {
    return this.queries.get(staff(), params.id);
  }

  @Route(routes.answerTicket)
  reply(@Input() { params, body }: RouteInput<typeof routes.answerTicket>): Promise<Ticket> {
    return this.tickets.reply(staff(), params.id, body);
  }

  @Route(routes.changeQueuedTicket)
  change(@Input() { params, body }: RouteInput<typeof routes.changeQueuedTicket>): Promise<Ticket> {
    return this.tickets.change(staff(), params.id, body);
  }

  @Route(routes.uploadStaffAttachment)
  upload(
    @Input() { query }: RouteInput<typeof routes.uploadStaffAttachment>,
    @Arriving() file: ArrivingFile,
  ): Promise<Attachment> {
    return this.attachments.upload(staff(), query.name, file);
  }

  @Route(routes.downloadQueuedAttachment)
  async download(
    @Input() { params }: RouteInput<typeof routes.downloadQueuedAttachment>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile | undefined> {
    return sendFile(this.store, await this.attachments.fileFor(staff(), params.id), reply);
  }
}
