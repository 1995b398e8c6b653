import { Controller } from '@nestjs/common';
import { type Display, type Page, type RouteInput, routes, type Screen } from '@valvur/contracts';
import { Caller, Client, type ClientInfo, Input, type Member, Route } from '@valvur/kit';
import { Displays } from './displays.ts';
import { ScreenQueries } from './screen-queries.ts';
import { ScreenService } from './screen.service.ts';

@Controller()
export class ScreenController {
  constructor(
    private readonly screens: ScreenService,
    private readonly queries: ScreenQueries,
    private readonly displays: Displays,
  ) {}

  @Route(routes.listScreens)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listScreens>,
  ): Promise<Page<Screen>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.getScreen)
  get(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.getScreen>): Promise<Screen> {
    return this.queries.get(caller, params.id);
  }

  @Route(routes.createScreen)
  create(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.createScreen>,
  ): Promise<Screen> {
    return this.screens.create(caller, body);
  }

  @Route(routes.updateScreen)
  update(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateScreen>,
  ): Promise<Screen> {
    return this.screens.update(caller, params.id, body);
  }

  @Route(routes.replaceScreenCode)
  replaceCode(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.replaceScreenCode>,
  ): Promise<Screen> {
    return this.screens.replaceCode(caller, params.id);
  }

  @Route(routes.deleteScreen)
  delete(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.deleteScreen>,
  ): Promise<void> {
    return this.screens.delete(caller, params.id);
  }

  @Route(routes.previewScreen)
  async preview(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.previewScreen>,
  ): Promise<Display> {
    await this.queries.assertSensors(caller, body.sensorIds);
    return this.displays.of({ ...body, companyId: caller.companyId });
  }

  @Route(routes.getDisplay)
  display(
    @Client() client: ClientInfo,
    @Input() { params }: RouteInput<typeof routes.getDisplay>,
  ): Promise<Display> {
    return this.displays.byCode(params.code, client.address);
  }
}
