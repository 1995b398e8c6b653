import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';

export const WeatherCondition = z.enum([
  'clear',
  'clouds',
  'fog',
  'drizzle',
  'rain',
  'snow',
  'thunderstorm',
  'unknown',
]);
export type WeatherCondition = z.infer<typeof WeatherCondition>;

export const CurrentWeather = z.object({
  condition: WeatherCondition,
  isDay: z.boolean(),
  temperature: z.number().describe('°C'),
  humidity: z.number().describe('%'),
  clouds: z.number().describe('%'),
  pressure: z.number().describe('hPa at sea level'),
  windSpeed: z.number().describe('km/h'),
  windDirection: z.number().describe('Degrees that it blows from'),
  sunrise: Instant.nullable().describe('Null in a polar day or night'),
  sunset: Instant.nullable(),
  observedAt: Instant,
});
export type CurrentWeather = z.infer<typeof CurrentWeather>;

export const SiteWeather = z.object({
  state: z
    .enum(['ready', 'not_configured', 'no_coordinates', 'unavailable'])
    .describe("`not_configured` until the operator sets devices' `WEATHER_URL`"),
  current: CurrentWeather.nullable().describe('From Open-Meteo, under CC BY 4.0'),
});
export type SiteWeather = z.infer<typeof SiteWeather>;

export const weatherRoutes = {
  getWeather: defineRoute({
    service: 'devices',
    method: 'GET',
    path: '/api/v1/weather',
    summary: 'Read the weather at a site',
    access: 'sites:read',
    query: z.object({ siteId: Id }),
    response: SiteWeather,
  }),
};
