import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { SensorCategory } from './sensors.ts';

export const GatewayRegistered = defineEvent({
  type: 'devices.gateway.registered',
  summary: 'A gateway was registered. Its secret is not in the event.',
  data: z.object({ name: z.string(), code: z.string(), siteId: Id.nullable() }),
});

export const GatewayCameOnline = defineEvent({
  type: 'devices.gateway.came-online',
  summary: 'A gateway that was offline was heard from.',
  data: z.object({ at: Instant }),
});

export const GatewayWentOffline = defineEvent({
  type: 'devices.gateway.went-offline',
  summary: "A gateway's last will arrived.",
  data: z.object({ at: Instant }),
});

export const SensorDiscovered = defineEvent({
  type: 'devices.sensor.discovered',
  summary: 'A gateway reported a sensor for the first time.',
  data: z.object({
    gatewayId: Id,
    key: z.string(),
    name: z.string(),
    category: SensorCategory.nullable(),
    kinds: z.array(z.string()),
  }),
});

export const SensorKindsAdded = defineEvent({
  type: 'devices.sensor.kinds-added',
  summary: 'A known sensor reported new kinds of reading.',
  data: z.object({ kinds: z.array(z.string()), category: SensorCategory.nullable() }),
});

export const devicesEvents = [
  GatewayRegistered,
  GatewayCameOnline,
  GatewayWentOffline,
  SensorDiscovered,
  SensorKindsAdded,
];
