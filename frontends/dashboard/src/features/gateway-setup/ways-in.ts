import { type GatewayType, RegisteredGateway } from '@valvur/contracts';

export const WAYS_IN = RegisteredGateway.shape.setup.keyof().options;
export type WayIn = (typeof WAYS_IN)[number];

const USUAL_WAYS: Record<GatewayType, WayIn> = {
  tasmota: 'tasmota',
  zigbee2mqtt: 'zigbee2mqtt',
  senml: 'http',
  other: 'mqtt',
};

/** The set-up to show first. Every gateway may use every way. */
export function usualWayIn(type: GatewayType | null): WayIn {
  return USUAL_WAYS[type ?? 'tasmota'];
}
