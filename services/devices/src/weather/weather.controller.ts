import { Controller } from '@nestjs/common';
import { type CommandData, LocateSite, type RouteInput, routes, type SiteWeather } from '@valvur/contracts';
import { Caller, Input, type Member, OnCommand, Route } from '@valvur/kit';
import { SiteLocations } from './site-locations.ts';
import { WeatherService } from './weather.service.ts';

@Controller()
export class WeatherController {
  constructor(
    private readonly weather: WeatherService,
    private readonly locations: SiteLocations,
  ) {}

  @Route(routes.getWeather)
  read(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.getWeather>,
  ): Promise<SiteWeather> {
    return this.weather.at(caller, query.siteId);
  }

  @OnCommand(LocateSite)
  locate(location: CommandData<typeof LocateSite>): Promise<void> {
    return this.locations.record(location);
  }
}
