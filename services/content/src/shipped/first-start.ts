import { Injectable, type OnModuleInit } from '@nestjs/common';
import { SITE_BUCKET, SITE_DECK_TYPES, SITE_IMAGE_TYPES } from '@valvur/contracts';
import { Database, newId } from '@valvur/kit';
import { DocumentService } from '../documents/document.service.ts';
import { Buckets } from '../storage/buckets.ts';
import { SITE_OWNER } from '../storage/owner.ts';
import { SAMPLE_SETTINGS } from './sample-settings.ts';
import { contentOf } from './shipped-document.ts';
import { SHIPPED_DOCUMENTS } from './shipped-documents.ts';

/** Gives a new installation a site. It happens once, so what staff delete stays deleted. */
@Injectable()
export class FirstStart implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly documents: DocumentService,
    private readonly buckets: Buckets,
  ) {}

  onModuleInit(): Promise<void> {
    return this.database.exclusively('first-start', async () => {
      if ((await this.database.sql`select from site_settings`).length > 0) return;

      await this.database.insert('site_settings', {
        id: newId(),
        settings: this.database.json(SAMPLE_SETTINGS),
      });
      await this.buckets.create(SITE_OWNER, SITE_BUCKET, {
        public: true,
        allowed_mime_types: [...SITE_IMAGE_TYPES, ...SITE_DECK_TYPES],
      });
      for (const [index, shipped] of SHIPPED_DOCUMENTS.entries()) {
        const id = await this.documents.create(shipped.kind, contentOf(shipped, 10 * index));
        await this.documents.publish(id, 1);
      }
    });
  }
}
