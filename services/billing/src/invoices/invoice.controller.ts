import { Controller, type StreamableFile } from '@nestjs/common';
import { type Invoice, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { pdfDownload } from '@valvur/kit/pdf';
import { InvoiceQueries } from './invoice-queries.ts';
import { Invoicing } from './invoicing.ts';

@Controller()
export class InvoiceController {
  constructor(
    private readonly queries: InvoiceQueries,
    private readonly invoicing: Invoicing,
  ) {}

  @Route(routes.listInvoices)
  list(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listInvoices>,
  ): Promise<Page<Invoice>> {
    return this.queries.list(query, companyId);
  }

  @Route(routes.downloadInvoice)
  async download(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.downloadInvoice>,
  ): Promise<StreamableFile> {
    const { number, pdf } = await this.queries.pdfOf(params.id, companyId);
    return pdfDownload(number, pdf);
  }

  @Route(routes.listAllInvoices)
  listAll(@Input() { query }: RouteInput<typeof routes.listAllInvoices>): Promise<Page<Invoice>> {
    return this.queries.list(query, query.companyId);
  }

  @Route(routes.downloadAnyInvoice)
  async downloadAny(
    @Input() { params }: RouteInput<typeof routes.downloadAnyInvoice>,
  ): Promise<StreamableFile> {
    const { number, pdf } = await this.queries.pdfOf(params.id, undefined);
    return pdfDownload(number, pdf);
  }

  @Route(routes.issueCreditNote)
  credit(@Input() { params, body }: RouteInput<typeof routes.issueCreditNote>): Promise<Invoice> {
    return this.invoicing.credit(params.id, body);
  }
}
