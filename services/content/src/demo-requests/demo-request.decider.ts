import {
  DemoRequested,
  DemoRequestErased,
  demoRequestEvents,
  DemoRequestMarked,
  type DemoRequestState,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type DemoRequestCommand = { type: 'Receive' | 'Erase' } | { type: 'Mark'; state: DemoRequestState };

export const demoRequestDecider: Decider<
  DemoRequestState | undefined,
  DemoRequestCommand,
  (typeof demoRequestEvents)[number]
> = {
  events: demoRequestEvents,
  initialState: undefined,
  evolve(_, { type, data }) {
    if (type === DemoRequestMarked.type) return data.state;
    return type === DemoRequested.type ? 'new' : undefined;
  },
  decide(command, state) {
    if (command.type === 'Receive') return [{ type: DemoRequested.type, data: {} }];
    if (!state) throw new DomainError('demo_request_not_found');
    if (command.type !== 'Mark') return [{ type: DemoRequestErased.type, data: {} }];
    return command.state === state ? [] : [{ type: DemoRequestMarked.type, data: { state: command.state } }];
  },
};
