import { type EventOf, GatewayCameOnline, GatewayRegistered, GatewayWentOffline } from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export const gatewayEvents = [GatewayRegistered, GatewayCameOnline, GatewayWentOffline];
type GatewayContract = (typeof gatewayEvents)[number];
type GatewayEvent = EventOf<GatewayContract>;

export type GatewayCommand =
  | { type: 'Register'; name: string; code: string; siteId: string | null }
  | { type: 'RecordPresence'; online: boolean; at: string };

interface GatewayState {
  registered: boolean;
  online: boolean;
}

function decide(command: GatewayCommand, gateway: GatewayState): GatewayEvent[] {
  switch (command.type) {
    case 'Register':
      if (gateway.registered) return [];
      return [
        {
          type: GatewayRegistered.type,
          data: { name: command.name, code: command.code, siteId: command.siteId },
        },
      ];
    case 'RecordPresence': {
      if (!gateway.registered) throw new DomainError('gateway_not_found');
      if (gateway.online === command.online) return [];
      const { type } = command.online ? GatewayCameOnline : GatewayWentOffline;
      return [{ type, data: { at: command.at } }];
    }
  }
}

function evolve(gateway: GatewayState, event: GatewayEvent): GatewayState {
  switch (event.type) {
    case GatewayRegistered.type:
      return { ...gateway, registered: true };
    case GatewayCameOnline.type:
      return { ...gateway, online: true };
    case GatewayWentOffline.type:
      return { ...gateway, online: false };
  }
}

export const gatewayDecider: Decider<GatewayState, GatewayCommand, GatewayContract> = {
  events: gatewayEvents,
  initialState: { registered: false, online: false },
  decide,
  evolve,
};
