import {
  type AccountChange,
  UserChanged,
  UserErased,
  userEvents,
  UserRegistered,
  UserStaffChanged,
} from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export type UserCommand =
  | { type: 'Register'; staff: boolean }
  | { type: 'SetStaff'; staff: boolean }
  | { type: 'RecordChange'; what: AccountChange }
  | { type: 'Erase' };

interface UserState {
  exists: boolean;
  staff: boolean;
}

export const userDecider: Decider<UserState, UserCommand, (typeof userEvents)[number]> = {
  events: userEvents,
  initialState: { exists: false, staff: false },
  evolve(user, event) {
    if (event.type === UserChanged.type) return user;
    return event.type === UserErased.type
      ? { exists: false, staff: false }
      : { exists: true, staff: event.data.staff };
  },
  decide(command, user) {
    if (user.exists === (command.type === 'Register')) return [];
    switch (command.type) {
      case 'Register':
        return [{ type: UserRegistered.type, data: { staff: command.staff } }];
      case 'SetStaff':
        return user.staff === command.staff
          ? []
          : [{ type: UserStaffChanged.type, data: { staff: command.staff } }];
      case 'RecordChange':
        return [{ type: UserChanged.type, data: { what: command.what } }];
      case 'Erase':
        return [{ type: UserErased.type, data: {} }];
    }
  },
};
