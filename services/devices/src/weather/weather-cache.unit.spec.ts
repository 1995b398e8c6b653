import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Log } from '@valvur/kit';
import { TestClock } from '@valvur/kit/test';
import { describe, expect, it, onTestFinished } from 'vitest';
import { OpenMeteo } from './open-meteo.ts';
import { WeatherCache } from './weather-cache.ts';

const MINUTE = 60_000;
const KEY = 'sample-key';
const IZMIR = { latitude: 38.42371, longitude: 27.14283 };
const MIDNIGHT = Date.parse('2026-06-01T00:00:00Z') / 1000;

function forecast(current = {}, daily = {}) {
  return {
    utc_offset_seconds: 10_800,
    current: {
      time: MIDNIGHT + 9 * 3600,
      interval: 900,
      temperature_2m: 24.5,
      relative_humidity_2m: 40,
      cloud_cover: 75,
      pressure_msl: 1012.3,
      wind_speed_10m: 11.2,
      wind_direction_10m: 270,
      weather_code: 80,
      is_day: 1,
      ...current,
    },
    daily: { time: [MIDNIGHT], sunrise: [MIDNIGHT + 3 * 3600], sunset: [MIDNIGHT + 17 * 3600], ...daily },
  };
}

async function startProvider(path = '') {
  const provider = { asked: [] as URL[], status: 200, body: forecast() as unknown };
  const server = createServer((request, response) => {
    provider.asked.push(new URL(request.url!, 'http://provider.example'));
    if (provider.status === 0) return void response.destroy();
    response.writeHead(provider.status);
    response.end(typeof provider.body === 'string' ? provider.body : JSON.stringify(provider.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const clock = new TestClock();
  const warnings: string[] = [];
  const log = { warn: ({ cause }: { cause: string }) => warnings.push(cause) } as unknown as Log;
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  return { provider, clock, warnings, cache: new WeatherCache(new OpenMeteo(address, KEY), clock, log) };
}

describe('the weather', () => {
  it.each(['', '/v1/', '/v1/forecast'])(
    'is asked for a rounded place, at an address ending in "%s"',
    async (path) => {
      const { provider, cache } = await startProvider(path);

      expect(await cache.at(IZMIR)).toEqual({
        condition: 'rain',
        isDay: true,
        temperature: 24.5,
        humidity: 40,
        clouds: 75,
        pressure: 1012.3,
        windSpeed: 11.2,
        windDirection: 270,
        sunrise: '2026-06-01T03:00:00.000Z',
        sunset: '2026-06-01T17:00:00.000Z',
        observedAt: '2026-06-01T09:00:00.000Z',
      });
      expect(provider.asked[0]!.pathname).toBe('/v1/forecast');
      expect(Object.fromEntries(provider.asked[0]!.searchParams)).toMatchObject({
        latitude: '38.42',
        longitude: '27.14',
        timeformat: 'unixtime',
        apikey: KEY,
      });
    },
  );

  it.each([
    [null, null],
    [0, 0],
    [MIDNIGHT, MIDNIGHT],
    [MIDNIGHT, MIDNIGHT + 86_400],
  ])('has no sunrise where the provider gives %s and %s', async (sunrise, sunset) => {
    const { provider, cache } = await startProvider();
    provider.body = forecast({ weather_code: 42 }, { sunrise: [sunrise], sunset: [sunset] });

    expect(await cache.at(IZMIR)).toMatchObject({ condition: 'unknown', sunrise: null, sunset: null });
  });

  it('costs one call for each place in 15 minutes, however many ask at once', async () => {
    const { provider, cache, clock } = await startProvider();

    await Promise.all([cache.at(IZMIR), cache.at(IZMIR), cache.at({ ...IZMIR, latitude: 38.4201 })]);
    provider.body = forecast({ temperature_2m: 30 });
    clock.time += 15 * MINUTE - 1;
    expect(await cache.at(IZMIR)).toMatchObject({ temperature: 24.5 });
    expect(provider.asked).toHaveLength(1);
    expect(await cache.at({ latitude: 41, longitude: 29 })).toMatchObject({ temperature: 30 });

    clock.time += 1;
    expect(await cache.at(IZMIR)).toMatchObject({ temperature: 30 });
  });
});

describe('a provider that fails', () => {
  it.each([
    [400, { error: true, reason: `The key ${KEY} is invalid` }, 'HTTP 400 The key … is invalid'],
    [429, { error: true, reason: 'Limit exceeded' }, 'HTTP 429 Limit exceeded'],
    [502, '<h1>Bad gateway</h1>', 'HTTP 502'],
    [200, forecast({ temperature_2m: null }), 'temperature_2m'],
    [0, '', 'closed'],
  ])('with %i is logged without the key, and left alone for a minute', async (status, body, cause) => {
    const { provider, cache, clock, warnings } = await startProvider();
    Object.assign(provider, { status, body });

    expect(await cache.at(IZMIR)).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining(cause)]);
    expect(warnings[0]).not.toContain(KEY);

    Object.assign(provider, { status: 200, body: forecast() });
    expect(await cache.at(IZMIR)).toBeUndefined();
    clock.time += MINUTE;
    expect(await cache.at(IZMIR)).toMatchObject({ temperature: 24.5 });
  });

  it('is stood in for by its last answer, for two hours', async () => {
    const { provider, cache, clock } = await startProvider();
    await cache.at(IZMIR);
    provider.status = 500;

    clock.time += 119 * MINUTE;
    expect(await cache.at(IZMIR)).toMatchObject({ temperature: 24.5 });
    clock.time += MINUTE;
    expect(await cache.at(IZMIR)).toBeUndefined();
  });
});
