import {
  CommandConfirmed,
  commandEvents,
  CommandSent,
  CommandTimedOut,
  type EventOf,
} from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export type SentCommand = EventOf<typeof CommandSent>['data'];

type Step = { type: 'Send'; command: SentCommand } | { type: 'Confirm' | 'TimeOut' };

type Phase = 'unsent' | 'pending' | 'settled';

export const commandDecider: Decider<Phase, Step, (typeof commandEvents)[number]> = {
  events: commandEvents,
  initialState: 'unsent',
  evolve: (_, event) => (event.type === CommandSent.type ? 'pending' : 'settled'),
  decide(step, phase) {
    if (step.type === 'Send')
      return phase === 'unsent' ? [{ type: CommandSent.type, data: step.command }] : [];
    if (phase !== 'pending') return [];
    return [{ type: step.type === 'Confirm' ? CommandConfirmed.type : CommandTimedOut.type, data: {} }];
  },
};
