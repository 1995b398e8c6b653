import { Controller, type StreamableFile } from '@nestjs/common';
import {
  type Page,
  type Publication,
  type PublicationSummary,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { pdfDownload } from '@valvur/kit/pdf';
import { Publications } from './publications.ts';

@Controller()
export class PublicationController {
  constructor(private readonly publications: Publications) {}

  @Route(routes.listPublications)
  list(@Input() { query }: RouteInput<typeof routes.listPublications>): Promise<Page<PublicationSummary>> {
    return this.publications.list(query);
  }

  @Route(routes.getPublication)
  get(@Input() { params, query }: RouteInput<typeof routes.getPublication>): Promise<Publication> {
    return this.publications.get(params.kind, params.slug, query.language);
  }

  @Route(routes.downloadPresentation)
  async download(
    @Input() { params, query }: RouteInput<typeof routes.downloadPresentation>,
  ): Promise<StreamableFile> {
    return pdfDownload(params.slug, await this.publications.slidesAsPdf(params.slug, query.language));
  }
}
