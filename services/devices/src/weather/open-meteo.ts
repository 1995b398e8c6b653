import type { CurrentWeather, WeatherCondition } from '@valvur/contracts';
import { outsideFetch } from '@valvur/kit';
import { z } from 'zod';
import type { Coordinates } from './site-locations.ts';

const DAY_SECONDS = 24 * 60 * 60;

const WMO_CODES: [WeatherCondition, number[]][] = [
  ['clear', [0, 1]],
  ['clouds', [2, 3]],
  ['fog', [45, 48]],
  ['drizzle', [51, 53, 55, 56, 57]],
  ['rain', [61, 63, 65, 66, 67, 80, 81, 82]],
  ['snow', [71, 73, 75, 77, 85, 86]],
  ['thunderstorm', [95, 96, 99]],
];

/** With sunrise and sunset these are ten; more would be billed as more than one call. */
const Variables = z.object({
  temperature_2m: z.number(),
  relative_humidity_2m: z.number(),
  cloud_cover: z.number(),
  pressure_msl: z.number(),
  wind_speed_10m: z.number(),
  wind_direction_10m: z.number(),
  weather_code: z.number().nullable(),
  is_day: z.number(),
});

const DailyTimes = z.array(z.number().nullable());

const Forecast = z.object({
  current: Variables.extend({ time: z.number() }),
  daily: z.object({ sunrise: DailyTimes, sunset: DailyTimes }),
});

const Refusal = z.object({ reason: z.string() });

export class OpenMeteo {
  // The operator chose the address, and may run the server next door.
  private readonly fetch = outsideFetch({ allowPrivate: true });

  constructor(
    private readonly address: string,
    private readonly apiKey?: string,
  ) {}

  /** Its errors are fit for the log: they never hold the key. */
  async currentAt(place: Coordinates): Promise<CurrentWeather> {
    try {
      const response = await this.fetch(this.urlFor(place));
      const body: unknown = await response.json().catch(() => undefined);
      if (!response.ok)
        throw new Error(`HTTP ${response.status} ${Refusal.safeParse(body).data?.reason ?? ''}`);
      const forecast = Forecast.safeParse(body);
      if (!forecast.success) throw new Error(`The answer is no forecast. ${z.prettifyError(forecast.error)}`);
      return weatherOf(forecast.data);
    } catch (error) {
      throw new Error(
        this.withoutKey(String(error instanceof Error ? (error.cause ?? error.message) : error)),
      );
    }
  }

  private urlFor({ latitude, longitude }: Coordinates): URL {
    const url = new URL(this.address);
    if (!url.pathname.endsWith('/forecast'))
      url.pathname = url.pathname.replace(/(\/v1)?\/?$/, '/v1/forecast');
    const query = {
      latitude: String(latitude),
      longitude: String(longitude),
      current: Object.keys(Variables.shape).join(','),
      daily: 'sunrise,sunset',
      forecast_days: '1',
      // The zone decides which day is today; the format keeps times from being local.
      timezone: 'auto',
      timeformat: 'unixtime',
      ...(this.apiKey && { apikey: this.apiKey }),
    };
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return url;
  }

  private withoutKey(message: string): string {
    const withoutQuery = message.replaceAll(/apikey=[^&\s]*/g, 'apikey=…');
    return this.apiKey ? withoutQuery.replaceAll(this.apiKey, '…') : withoutQuery;
  }
}

function weatherOf({ current, daily }: z.infer<typeof Forecast>): CurrentWeather {
  const [sunrise] = daily.sunrise;
  const [sunset] = daily.sunset;
  // A polar day or night has no times, or times that are none or all of a day apart.
  const hasSunTimes = sunrise && sunset && (sunset - sunrise) % DAY_SECONDS !== 0;
  return {
    condition: WMO_CODES.find(([, codes]) => codes.includes(current.weather_code ?? NaN))?.[0] ?? 'unknown',
    isDay: current.is_day === 1,
    temperature: current.temperature_2m,
    humidity: current.relative_humidity_2m,
    clouds: current.cloud_cover,
    pressure: current.pressure_msl,
    windSpeed: current.wind_speed_10m,
    windDirection: current.wind_direction_10m,
    sunrise: hasSunTimes ? instantOf(sunrise) : null,
    sunset: hasSunTimes ? instantOf(sunset) : null,
    observedAt: instantOf(current.time),
  };
}

function instantOf(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toISOString();
}
