import { UserRegistered } from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export interface RegisterUser {
  type: 'RegisterUser';
  staff: boolean;
}

export const userDecider: Decider<{ registered: boolean }, RegisterUser, typeof UserRegistered> = {
  events: [UserRegistered],
  initialState: { registered: false },
  evolve: () => ({ registered: true }),
  decide: ({ staff }, user) => (user.registered ? [] : [{ type: UserRegistered.type, data: { staff } }]),
};
