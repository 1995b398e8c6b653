import { Controller } from '@nestjs/common';
import { type LinkedAlarm, type RouteInput, routes } from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { AlarmLinks } from './alarm-links.ts';

@Controller()
export class AlarmLinkController {
  constructor(private readonly links: AlarmLinks) {}

  @Route(routes.previewAlarmLink)
  preview(@Input() { body }: RouteInput<typeof routes.previewAlarmLink>): Promise<LinkedAlarm> {
    return this.links.follow(body.token);
  }

  @Route(routes.acknowledgeByLink)
  acknowledge(
    @Input() { body: { token, ...note } }: RouteInput<typeof routes.acknowledgeByLink>,
  ): Promise<LinkedAlarm> {
    return this.links.follow(token, note);
  }
}
