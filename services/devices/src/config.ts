import { flag, HttpUrl, limit, Port, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

export const DevicesConfig = StatefulConfig.extend({
  NATS_CALLOUT_PASSWORD: z.string().describe('For the NATS user that answers the auth callout'),
  NATS_CALLOUT_SEED: z
    .string()
    .regex(/^SA[A-Z2-7]{56}$/, "Must be an account nkey's seed")
    .describe("Its public key is the callout's issuer in NATS's configuration"),
  NATS_CONNECTIONS_PASSWORD: z.string().describe('For the NATS user that watches and drops connections'),
  MQTT_PUBLIC_HOST: z.union([z.hostname(), z.ipv6()]).describe('Where gateways are told to connect'),
  MQTT_PUBLIC_PORT: Port.describe('The port that gateways are told'),
  MQTT_PUBLIC_TLS: flag(false).describe('Whether gateways are told to use TLS'),
  NATS_PUBLIC_URL: z.url().optional().describe('Where native gateways are told to connect; else `NATS_URL`'),
  FLOOD_REFUSAL_SECONDS: limit(300).describe('How long a persistent flooder is turned away'),
  WEATHER_URL: HttpUrl.optional().describe('An Open-Meteo server; unset, sites have no weather'),
  WEATHER_API_KEY: z.string().optional().describe("For Open-Meteo's commercial API"),
});
export type DevicesConfig = z.infer<typeof DevicesConfig>;
