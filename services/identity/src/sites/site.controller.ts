import { Controller } from '@nestjs/common';
import { type Page, type RouteInput, routes, type Site } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { SiteService } from './site.service.ts';

@Controller()
export class SiteController {
  constructor(private readonly sites: SiteService) {}

  @Route(routes.listSites)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listSites>,
  ): Promise<Page<Site>> {
    return this.sites.list(caller, query);
  }

  @Route(routes.createSite)
  create(@Caller() caller: Member, @Input() { body }: RouteInput<typeof routes.createSite>): Promise<Site> {
    return this.sites.create(caller, body);
  }

  @Route(routes.updateSite)
  update(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateSite>,
  ): Promise<Site> {
    return this.sites.change(caller, params.id, body);
  }

  @Route(routes.deleteSite)
  delete(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.deleteSite>): Promise<void> {
    return this.sites.delete(caller, params.id);
  }
}
