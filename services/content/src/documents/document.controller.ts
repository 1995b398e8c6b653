import { Controller } from '@nestjs/common';
import {
  type DocumentRevision,
  type DocumentSummary,
  type Page,
  type RouteInput,
  type RouteResponse,
  routes,
  type SiteDocument,
} from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { htmlOf, slidesAsHtml } from '../markdown/markdown.ts';
import { DocumentQueries } from './document-queries.ts';
import { DocumentService } from './document.service.ts';

@Controller()
export class DocumentController {
  constructor(
    private readonly documents: DocumentService,
    private readonly queries: DocumentQueries,
  ) {}

  @Route(routes.listDocuments)
  list(@Input() { query }: RouteInput<typeof routes.listDocuments>): Promise<Page<DocumentSummary>> {
    return this.queries.list(query);
  }

  @Route(routes.createDocument)
  async create(@Input() { body }: RouteInput<typeof routes.createDocument>): Promise<SiteDocument> {
    return this.queries.get(await this.documents.create(body.kind, body.content));
  }

  @Route(routes.getDocument)
  get(@Input() { params }: RouteInput<typeof routes.getDocument>): Promise<SiteDocument> {
    return this.queries.get(params.id);
  }

  @Route(routes.reviseDocument)
  async revise(@Input() { params, body }: RouteInput<typeof routes.reviseDocument>): Promise<SiteDocument> {
    await this.documents.revise(params.id, body.baseRevision, body.content);
    return this.queries.get(params.id);
  }

  @Route(routes.deleteDocument)
  delete(@Input() { params }: RouteInput<typeof routes.deleteDocument>): Promise<void> {
    return this.documents.delete(params.id);
  }

  @Route(routes.listDocumentRevisions)
  revisions(
    @Input() { params, query }: RouteInput<typeof routes.listDocumentRevisions>,
  ): Promise<Page<DocumentRevision>> {
    return this.queries.revisionsOf(params.id, query);
  }

  @Route(routes.publishDocument)
  async publish(@Input() { params, body }: RouteInput<typeof routes.publishDocument>): Promise<SiteDocument> {
    await this.documents.publish(params.id, body.revision);
    return this.queries.get(params.id);
  }

  @Route(routes.withdrawDocument)
  async withdraw(@Input() { params }: RouteInput<typeof routes.withdrawDocument>): Promise<SiteDocument> {
    await this.documents.withdraw(params.id);
    return this.queries.get(params.id);
  }

  @Route(routes.previewMarkdown)
  preview(
    @Input() { body }: RouteInput<typeof routes.previewMarkdown>,
  ): RouteResponse<typeof routes.previewMarkdown> {
    return { html: htmlOf(body.markdown), slides: slidesAsHtml(body.markdown) };
  }
}
