import { Inject, Injectable } from '@nestjs/common';
import type { SiteWeather } from '@valvur/contracts';
import { Clock, CONFIG, Log, type Member } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { SiteCopies } from '../sites/site-copies.ts';
import { OpenMeteo } from './open-meteo.ts';
import { SiteLocations } from './site-locations.ts';
import { WeatherCache } from './weather-cache.ts';

@Injectable()
export class WeatherService {
  private readonly cache: WeatherCache | undefined;

  constructor(
    @Inject(CONFIG) { WEATHER_URL, WEATHER_API_KEY }: DevicesConfig,
    clock: Clock,
    log: Log,
    private readonly sites: SiteCopies,
    private readonly locations: SiteLocations,
  ) {
    if (WEATHER_URL) this.cache = new WeatherCache(new OpenMeteo(WEATHER_URL, WEATHER_API_KEY), clock, log);
  }

  async at(caller: Member, siteId: string): Promise<SiteWeather> {
    await this.sites.assertUsable(caller, siteId);
    if (!this.cache) return { state: 'not_configured', current: null };

    const place = await this.locations.of(siteId);
    if (!place) return { state: 'no_coordinates', current: null };

    const current = await this.cache.at(place);
    return current ? { state: 'ready', current } : { state: 'unavailable', current: null };
  }
}
