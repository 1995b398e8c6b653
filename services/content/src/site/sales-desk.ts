import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AskSalesDesk, DEFAULT_LANGUAGE } from '@valvur/contracts';
import { Database, Questions } from '@valvur/kit';
import { Publications } from '../publications/publications.ts';
import { SiteSettingsService } from './site-settings.service.ts';

/** Tells billing what staff have set on the site. */
@Injectable()
export class SalesDesk implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly settings: SiteSettingsService,
    private readonly publications: Publications,
    private readonly questions: Questions,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskSalesDesk, async ({ since }) => {
      const [{ demoRequests }] = await this.database.sql<[{ demoRequests: number }]>`
        select count(*) as demo_requests from demo_requests where received_at >= ${since ?? null}`;
      const { revision } = await this.publications.get('legal', 'contract', DEFAULT_LANGUAGE);
      return {
        recipient: await this.settings.staffAt('salesEmail'),
        contractRevision: revision,
        demoRequests,
      };
    });
  }
}
