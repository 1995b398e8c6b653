import { Controller } from '@nestjs/common';
import { type PublicSite, type RouteInput, routes, type SiteSettings } from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { SiteSettingsService } from './site-settings.service.ts';

@Controller()
export class SiteSettingsController {
  constructor(private readonly settings: SiteSettingsService) {}

  @Route(routes.getPublicSite)
  async getPublic(): Promise<PublicSite> {
    const { offices, testimonial } = await this.settings.get();
    return { offices, testimonial };
  }

  @Route(routes.getSiteSettings)
  get(): Promise<SiteSettings> {
    return this.settings.get();
  }

  @Route(routes.updateSiteSettings)
  update(@Input() { body }: RouteInput<typeof routes.updateSiteSettings>): Promise<SiteSettings> {
    return this.settings.update(body);
  }
}
