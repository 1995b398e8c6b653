import { Controller } from '@nestjs/common';
import { type DemoRequest, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Client, type ClientInfo, Input, Route } from '@valvur/kit';
import { DemoRequestService } from './demo-request.service.ts';

@Controller()
export class DemoRequestController {
  constructor(private readonly requests: DemoRequestService) {}

  @Route(routes.requestDemo)
  receive(
    @Client() client: ClientInfo,
    @Input() { body }: RouteInput<typeof routes.requestDemo>,
  ): Promise<void> {
    return this.requests.receive(body, client.address);
  }

  @Route(routes.listDemoRequests)
  list(@Input() { query }: RouteInput<typeof routes.listDemoRequests>): Promise<Page<DemoRequest>> {
    return this.requests.list(query);
  }

  @Route(routes.markDemoRequest)
  mark(@Input() { params, body }: RouteInput<typeof routes.markDemoRequest>): Promise<DemoRequest> {
    return this.requests.mark(params.id, body.state);
  }

  @Route(routes.eraseDemoRequest)
  erase(@Input() { params }: RouteInput<typeof routes.eraseDemoRequest>): Promise<void> {
    return this.requests.erase(params.id);
  }
}
