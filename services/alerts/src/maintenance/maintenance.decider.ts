import {
  type EventOf,
  MaintenanceEnded,
  MaintenanceErased,
  maintenanceEvents,
  MaintenancePlanned,
} from '@valvur/contracts';
import { type Decider, invalidField } from '@valvur/kit';

type MaintenanceCommand =
  { type: 'Plan'; window: EventOf<typeof MaintenancePlanned>['data'] } | { type: 'End' | 'Erase' };

/** The state is whether it has been ended by hand. */
export const maintenanceDecider: Decider<boolean, MaintenanceCommand, (typeof maintenanceEvents)[number]> = {
  events: maintenanceEvents,
  initialState: false,
  evolve: (_, event) => event.type !== MaintenancePlanned.type,
  decide(command, isEnded) {
    if (command.type !== 'Plan') {
      if (command.type === 'Erase') return [{ type: MaintenanceErased.type, data: {} }];
      return isEnded ? [] : [{ type: MaintenanceEnded.type, data: {} }];
    }
    const { startsAt, endsAt } = command.window;
    if (endsAt && Date.parse(endsAt) <= Date.parse(startsAt))
      throw invalidField('endsAt', 'Must be after the start, and in the future');
    return [{ type: MaintenancePlanned.type, data: command.window }];
  },
};
