import {
  type EventOf,
  GatewayActivated,
  GatewayCameOnline,
  GatewayChanged,
  GatewayDeactivated,
  GatewayDeleted,
  type GatewayDetails,
  gatewayEvents,
  GatewayRegistered,
  GatewayReplaced,
  GatewayRetired,
  GatewaySecretRotated,
  type GatewayStatus,
  GatewayStoppedReporting,
  GatewayWentOffline,
  type Presence,
  presenceEvents,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';
import { changedFields } from '../changed-fields.ts';

type GatewayContract = (typeof gatewayEvents)[number];
type GatewayEvent = EventOf<GatewayContract>;
type Details = Omit<GatewayDetails, 'description'>;

interface Change {
  type: 'Change';
  details: Partial<Details>;
  descriptionChanged: boolean;
  status?: 'active' | 'inactive';
}

export type GatewayCommand =
  | { type: 'Register'; details: Details; code: string }
  | Change
  | { type: 'RotateSecret' | 'Replace' | 'Retire' | 'Delete' }
  | { type: 'RecordPresence'; presence: Exclude<Presence, 'waiting'>; at: string };

interface GatewayState {
  details: Details;
  status: GatewayStatus | 'unregistered' | 'deleted';
  presence: Presence;
}

const PRESENCE_EVENTS = {
  online: GatewayCameOnline,
  not_reporting: GatewayStoppedReporting,
  offline: GatewayWentOffline,
};

function decide(command: GatewayCommand, gateway: GatewayState): GatewayEvent[] {
  const { status } = gateway;
  if (command.type === 'Register') {
    if (status !== 'unregistered') return [];
    return [{ type: GatewayRegistered.type, data: { ...command.details, code: command.code } }];
  }
  // What was on its way when the gateway was deleted is no fault.
  if (status === 'deleted' && command.type === 'RecordPresence') return [];
  if (status === 'unregistered' || status === 'deleted') throw new DomainError('gateway_not_found');

  switch (command.type) {
    case 'Change':
      return [...edit(command, gateway), ...switchStatus(command, gateway)];
    case 'RotateSecret':
      if (status === 'retired') throw new DomainError('gateway_retired');
      return [{ type: GatewaySecretRotated.type, data: {} }];
    case 'Replace': {
      const replaced = { type: GatewayReplaced.type, data: {} };
      return status === 'active' ? [replaced] : [replaced, { type: GatewayActivated.type, data: {} }];
    }
    case 'Retire':
      return status === 'retired' ? [] : [{ type: GatewayRetired.type, data: {} }];
    case 'Delete':
      return [{ type: GatewayDeleted.type, data: {} }];
    case 'RecordPresence':
      if (gateway.presence === command.presence) return [];
      return [{ type: PRESENCE_EVENTS[command.presence].type, data: { at: command.at } }];
  }
}

function edit({ details, descriptionChanged }: Change, gateway: GatewayState): GatewayEvent[] {
  const data = {
    ...changedFields(gateway.details, details),
    ...(descriptionChanged && { descriptionChanged }),
  };
  return Object.keys(data).length > 0 ? [{ type: GatewayChanged.type, data }] : [];
}

function switchStatus({ status }: Change, gateway: GatewayState): GatewayEvent[] {
  if (status === undefined || status === gateway.status) return [];
  if (gateway.status === 'retired') throw new DomainError('gateway_retired');
  return [{ type: status === 'active' ? GatewayActivated.type : GatewayDeactivated.type, data: {} }];
}

function evolve(gateway: GatewayState, event: GatewayEvent): GatewayState {
  switch (event.type) {
    case GatewayRegistered.type:
      return { ...gateway, status: 'active', details: event.data };
    case GatewayChanged.type:
      return { ...gateway, details: { ...gateway.details, ...event.data } };
    case GatewayActivated.type:
      return { ...gateway, status: 'active' };
    case GatewayDeactivated.type:
      return { ...gateway, status: 'inactive' };
    case GatewayRetired.type:
      return { ...gateway, status: 'retired' };
    case GatewayDeleted.type:
      return { ...gateway, status: 'deleted' };
    case GatewayCameOnline.type:
      return { ...gateway, presence: 'online' };
    case GatewayStoppedReporting.type:
      return { ...gateway, presence: 'not_reporting' };
    case GatewayWentOffline.type:
      return { ...gateway, presence: 'offline' };
    case GatewaySecretRotated.type:
    case GatewayReplaced.type:
      return gateway;
  }
}

export const UNSET_DETAILS = {
  siteId: null,
  type: null,
  connectionType: null,
  expectedIntervalSeconds: null,
};

export const gatewayDecider: Decider<GatewayState, GatewayCommand, GatewayContract> = {
  events: gatewayEvents,
  superseding: presenceEvents,
  initialState: { details: { name: '', ...UNSET_DETAILS }, status: 'unregistered', presence: 'waiting' },
  decide,
  evolve,
};
