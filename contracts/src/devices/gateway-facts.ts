import { z } from 'zod';

export const DIALECTS = ['tasmota', 'zigbee2mqtt', 'senml'] as const;
export const Dialect = z.enum(DIALECTS);
export type Dialect = z.infer<typeof Dialect>;

/** What a gateway says of itself. A message tells only some of it. */
export const GatewayFacts = z.object({
  module: z.string(),
  version: z.string(),
  hostname: z.string(),
  bootCount: z.int(),
  ssid: z.string(),
  signalDbm: z.number(),
  ip: z.string(),
  ip6Local: z.string(),
  ip6Global: z.string(),
  webServerMode: z.string(),
  restartReason: z.string(),
  uptimeSeconds: z.int(),
});
export type GatewayFacts = z.infer<typeof GatewayFacts>;
