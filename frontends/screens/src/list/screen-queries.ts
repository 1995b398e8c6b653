import type { Freshness } from '@valvur/sdk';

/** A screen bears the names of its sensors and their gateways. */
export const SCREEN_FRESHNESS = {
  changedBy: ['content.screen.', 'devices.sensor.changed', 'devices.gateway.changed'],
} satisfies Freshness;
