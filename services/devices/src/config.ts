import { Port, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

export const DevicesConfig = StatefulConfig.extend({
  NATS_CALLOUT_PASSWORD: z.string().describe('For the NATS user that answers the auth callout'),
  NATS_CALLOUT_SEED: z
    .string()
    .regex(/^SA[A-Z2-7]{56}$/, "Must be an account nkey's seed")
    .describe("Its public key is the callout's issuer in NATS's configuration"),
  MQTT_PUBLIC_HOST: z.union([z.hostname(), z.ipv6()]).describe('Where gateways are told to connect'),
  MQTT_PUBLIC_PORT: Port,
});
export type DevicesConfig = z.infer<typeof DevicesConfig>;
