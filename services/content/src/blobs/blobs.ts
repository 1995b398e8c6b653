import { createHash } from 'node:crypto';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  Background,
  bodyTooLarge,
  Clock,
  CONFIG,
  Database,
  DomainError,
  newId,
  type SqlFragment,
  Wakeup,
} from '@valvur/kit';
import type { ContentConfig } from '../config.ts';
import { OwnerTurns } from '../copies/owner-turns.ts';
import { BlobStore } from './blob-store.ts';

/** After this, an upload is taken to have died with its replica. */
const LONGEST_UPLOAD_MS = 6 * 60 * 60_000;
const SWEEP_MS = 10 * 60_000;
const MAX_ARRIVING = 20;

/** A download that has just found a file must still be able to open it. */
const GRACE_MS = 2_000;

/** A sent attachment cannot be removed, so it takes up room only for a while. */
const ATTACHMENT_COUNTS_MS = 30 * 24 * 60 * 60_000;

export interface NewBlob {
  /** Whose room it takes. The site's has no limit. */
  companyId: string | null;
  /** Each has room of its own. */
  purpose: 'bucket' | 'attachment';
  content: AsyncIterable<Buffer>;
  maxBytes?: number | null;
}

export interface StoredBlob {
  blobId: string;
  bytes: number;
}

/** The contents of files. One never changes, and is erased once nothing refers to it. */
@Injectable()
export class Blobs implements OnApplicationBootstrap {
  private readonly released = new Wakeup();

  constructor(
    @Inject(CONFIG) private readonly config: ContentConfig,
    private readonly database: Database,
    private readonly store: BlobStore,
    private readonly turns: OwnerTurns,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('erasing unused files', SWEEP_MS, () => this.sweep(), this.released);
  }

  /** Streams it to the store, holding no connection meanwhile, and then lets `use` refer to it in one transaction. */
  async keep<Result>(blob: NewBlob, use: (stored: StoredBlob) => Promise<Result>): Promise<Result> {
    const { companyId } = blob;
    const id = newId();
    await this.turns.take(companyId, () => this.announce(id, blob));
    try {
      const { bytes, digest } = await this.write(id, blob);
      return await this.turns.take(companyId, async () => {
        await this.database.update('blobs', id, { bytes, digest, arrivingUntil: null });
        const result = await use({ blobId: id, bytes });
        await this.assertRoom(blob, 0);
        return result;
      });
    } catch (error) {
      await this.database.update('blobs', id, { arrivingUntil: null });
      this.release();
      throw error;
    }
  }

  /** Says that some may have lost their last reference. */
  release(): void {
    this.database.afterCommit(() => setTimeout(() => this.released.call(), GRACE_MS).unref());
  }

  private async announce(id: string, blob: NewBlob): Promise<void> {
    const { companyId, purpose } = blob;
    await this.assertRoom(blob, 1);
    const arriving = await this.database.sql`
      select from blobs where company_id = ${companyId} and arriving_until > ${this.clock.now()}`;
    if (arriving.length >= MAX_ARRIVING)
      throw new DomainError('rate_limited', `The limit is ${MAX_ARRIVING} uploads at once`);

    const arrivingUntil = this.clock.after(LONGEST_UPLOAD_MS);
    await this.database.insert('blobs', {
      id,
      companyId,
      purpose,
      createdAt: this.clock.now(),
      arrivingUntil,
    });
  }

  private async write(
    id: string,
    { content, maxBytes }: NewBlob,
  ): Promise<{ bytes: number; digest: string }> {
    const limit = Math.min(maxBytes ?? Infinity, this.config.MAX_FILE_BYTES);
    const hash = createHash('sha256');
    let bytes = 0;
    async function* measured(): AsyncGenerator<Buffer> {
      for await (const chunk of content) {
        bytes += chunk.length;
        if (bytes > limit) throw bodyTooLarge(limit);
        hash.update(chunk);
        yield chunk;
      }
    }
    await this.store.put(id, measured());
    return { bytes, digest: hash.digest('hex') };
  }

  private async assertRoom({ companyId, purpose }: NewBlob, moreBytes: number): Promise<void> {
    if (!companyId) return;
    const [{ used }] = await this.database.sql<[{ used: number }]>`
      select coalesce(sum(bytes), 0)::bigint as used from blobs
      where company_id = ${companyId} and purpose = ${purpose} and id in (${this.referredTo()})
        and (purpose = 'bucket' or created_at > ${this.clock.after(-ATTACHMENT_COUNTS_MS)})`;
    const room = this.config.COMPANY_STORAGE_BYTES;
    if (used + moreBytes > room) throw new DomainError('storage_full', `The limit is ${room} bytes`);
  }

  /** The store first: if we die in between, the row is still there to try again. */
  private async sweep(): Promise<void> {
    const { sql } = this.database;
    const unused = await sql<{ id: string }[]>`
      select id from blobs
      where (arriving_until is null or arriving_until < ${this.clock.now()})
        and not exists (select from (${this.referredTo()}) as referred where blob_id = blobs.id)`;
    for (const { id } of unused) {
      await this.store.delete(id);
      await sql`delete from blobs where id = ${id}`;
    }
  }

  private referredTo(): SqlFragment {
    return this.database.sql`select blob_id from objects union all select blob_id from attachments`;
  }
}
