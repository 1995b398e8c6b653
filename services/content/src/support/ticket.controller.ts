import { Controller, Res, type StreamableFile } from '@nestjs/common';
import {
  type Attachment,
  type Page,
  type RouteInput,
  routes,
  type Ticket,
  type TicketSummary,
} from '@valvur/contracts';
import { Arriving, type ArrivingFile, Caller, Input, Route, type Member } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { BlobStore } from '../blobs/blob-store.ts';
import { sendFile } from '../blobs/send-file.ts';
import { Attachments } from './attachments.ts';
import { customer } from './party.ts';
import { TicketQueries } from './ticket-queries.ts';
import { TicketService } from './ticket.service.ts';

@Controller()
export class TicketController {
  constructor(
    private readonly tickets: TicketService,
    private readonly queries: TicketQueries,
    private readonly attachments: Attachments,
    private readonly store: BlobStore,
  ) {}

  @Route(routes.listTickets)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listTickets>,
  ): Promise<Page<TicketSummary>> {
    return this.queries.list(customer(caller), query);
  }

  @Route(routes.openTicket)
  open(@Caller() caller: Member, @Input() { body }: RouteInput<typeof routes.openTicket>): Promise<Ticket> {
    return this.tickets.open(caller, body);
  }

  @Route(routes.getTicket)
  get(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.getTicket>): Promise<Ticket> {
    return this.queries.get(customer(caller), params.id);
  }

  @Route(routes.replyToTicket)
  reply(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.replyToTicket>,
  ): Promise<Ticket> {
    return this.tickets.reply(customer(caller), params.id, body);
  }

  @Route(routes.changeTicket)
  change(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.changeTicket>,
  ): Promise<Ticket> {
    return this.tickets.change(customer(caller), params.id, body);
  }

  @Route(routes.uploadAttachment)
  upload(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.uploadAttachment>,
    @Arriving() file: ArrivingFile,
  ): Promise<Attachment> {
    return this.attachments.upload(customer(caller), query.name, file);
  }

  @Route(routes.downloadAttachment)
  async download(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.downloadAttachment>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile | undefined> {
    return sendFile(this.store, await this.attachments.fileFor(customer(caller), params.id), reply);
  }
}
