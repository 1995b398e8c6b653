import type { GatewayType, SendCommand } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

const ACTIONS = ['turnOn', 'turnOff', 'status', 'restart'] as const;
export type Action = (typeof ACTIONS)[number];

export interface CommandDraft {
  action?: Action;
  sensorId?: string;
}

const OWN_ACTIONS: Record<GatewayType, readonly Action[]> = {
  tasmota: ['status', 'restart'],
  zigbee2mqtt: ['restart'],
  senml: [],
  other: [],
};

export function isSwitching(action: Action | undefined): action is 'turnOn' | 'turnOff' {
  return action === 'turnOn' || action === 'turnOff';
}

/** What a gateway can be told. */
export function actionsFor(type: GatewayType | null, hasSwitches: boolean): Action[] {
  const own = OWN_ACTIONS[type ?? 'other'];
  return ACTIONS.filter((action) => (isSwitching(action) ? hasSwitches : own.includes(action)));
}

export function parseCommand(
  { action, sensorId }: CommandDraft,
  gatewayId: string,
): ParsedDraft<CommandDraft, SendCommand> {
  if (!action) return { errors: { action: 'form.choose' } };
  if (!isSwitching(action)) return { value: { type: action, gatewayId }, errors: {} };
  if (!sensorId) return { errors: { sensorId: 'form.choose' } };
  return { value: { type: 'switch', sensorId, on: action === 'turnOn' }, errors: {} };
}
