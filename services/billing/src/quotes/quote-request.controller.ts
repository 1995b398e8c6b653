import { Controller } from '@nestjs/common';
import { type Page, type QuoteRequest, type RouteInput, routes } from '@valvur/contracts';
import { Client, type ClientInfo, Input, Route } from '@valvur/kit';
import { QuoteRequestService } from './quote-request.service.ts';

@Controller()
export class QuoteRequestController {
  constructor(private readonly requests: QuoteRequestService) {}

  @Route(routes.requestQuote)
  receive(
    @Client() client: ClientInfo,
    @Input() { body }: RouteInput<typeof routes.requestQuote>,
  ): Promise<void> {
    return this.requests.receive(body, client.address);
  }

  @Route(routes.listQuoteRequests)
  list(@Input() { query }: RouteInput<typeof routes.listQuoteRequests>): Promise<Page<QuoteRequest>> {
    return this.requests.list(query);
  }

  @Route(routes.markQuoteRequest)
  mark(@Input() { params, body }: RouteInput<typeof routes.markQuoteRequest>): Promise<QuoteRequest> {
    return this.requests.mark(params.id, body.state);
  }

  @Route(routes.eraseQuoteRequest)
  erase(@Input() { params }: RouteInput<typeof routes.eraseQuoteRequest>): Promise<void> {
    return this.requests.erase(params.id);
  }
}
