import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type Attachment, ATTACHMENT_TYPES } from '@valvur/contracts';
import {
  type ArrivingFile,
  Background,
  Clock,
  Database,
  DomainError,
  invalidField,
  newId,
  RateCounter,
} from '@valvur/kit';
import { Blobs } from '../blobs/blobs.ts';
import type { FileToSend } from '../blobs/send-file.ts';
import type { Party } from './party.ts';
import { TicketQueries } from './ticket-queries.ts';

const HOUR_MS = 60 * 60_000;
const UNSENT_KEPT_MS = 24 * HOUR_MS;
const UPLOADS = { times: 500, minutes: 60 };

type AttachmentRow = Omit<FileToSend, 'cacheControl' | 'isSaved'> & { ticketId: string };

/** A file is uploaded first, and is only its uploader's until a message takes it. */
@Injectable()
export class Attachments implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly blobs: Blobs,
    private readonly tickets: TicketQueries,
    private readonly rates: RateCounter,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('dropping unsent attachments', HOUR_MS, async () => {
      await this.database.sql`
        delete from attachments where message_id is null and uploaded_at < ${this.clock.after(-UNSENT_KEPT_MS)}`;
    });
  }

  async upload({ member, actorId }: Party, name: string, file: ArrivingFile): Promise<Attachment> {
    const mediaType = mediaTypeOf(name);
    const companyId = member?.companyId ?? null;
    await this.rates.enforce(`attachments:${companyId}`, UPLOADS);
    return this.blobs.keep(
      { companyId, purpose: 'attachment', content: file.bytes },
      async ({ blobId, bytes }) => {
        const attachment = { id: newId(), name, mediaType };
        const upload = { companyId, blobId, uploadedBy: actorId, uploadedAt: this.clock.now() };
        await this.database.insert('attachments', { ...attachment, ...upload });
        return { ...attachment, bytes };
      },
    );
  }

  /** Gives their names. */
  async attach({ member, actorId }: Party, messageId: string, ids: string[]): Promise<string[]> {
    const attached = await this.database.sql<{ name: string }[]>`
      update attachments set message_id = ${messageId}
      where id = any(${ids}::uuid[]) and message_id is null
        and uploaded_by = ${actorId} and company_id is not distinct from ${member?.companyId ?? null}
      returning name`;
    if (attached.length < new Set(ids).size)
      throw invalidField('attachments', 'One was sent already, or uploaded over a day ago; upload it again');
    return attached.map(({ name }) => name);
  }

  async fileFor(party: Party, id: string): Promise<FileToSend> {
    const [file] = await this.database.sql<AttachmentRow[]>`
      select ticket_id, blob_id, bytes, digest, name, media_type
      from attachments join blobs on blobs.id = blob_id join ticket_messages on ticket_messages.id = message_id
      where attachments.id = ${id}`;
    if (!file || !(await this.tickets.isSeenBy(party, file.ticketId)))
      throw new DomainError('file_not_found');
    return { ...file, cacheControl: 'no-store', isSaved: true };
  }

  async eraseAllOf(companyId: string): Promise<void> {
    await this.database.sql`delete from attachments where company_id = ${companyId}`;
    this.blobs.release();
  }
}

function mediaTypeOf(name: string): string {
  const mediaType = Object.entries(ATTACHMENT_TYPES).find(([extension]) =>
    name.toLowerCase().endsWith(`.${extension}`),
  )?.[1];
  if (mediaType) return mediaType;
  throw new DomainError(
    'file_type_refused',
    `An attachment must be ${Object.keys(ATTACHMENT_TYPES).join(', ')}`,
  );
}
