import { Controller } from '@nestjs/common';
import { type GatewayMessage, type Page, type Rejection, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { MessageLog } from './message-log.ts';

@Controller()
export class MessageLogController {
  constructor(private readonly log: MessageLog) {}

  @Route(routes.listGatewayMessages)
  messages(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listGatewayMessages>,
  ): Promise<Page<GatewayMessage>> {
    return this.log.messages(caller, query);
  }

  @Route(routes.listRejections)
  rejections(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listRejections>,
  ): Promise<Page<Rejection>> {
    return this.log.rejections(caller, query.gatewayId);
  }
}
