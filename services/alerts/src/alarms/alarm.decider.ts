import { AlarmFired, AlarmResolved } from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export const alarmEvents = [AlarmFired, AlarmResolved];

export type AlarmCommand =
  { type: 'Fire'; ruleId: string; at: string; test: boolean } | { type: 'Resolve'; at: string };

type AlarmPhase = 'unraised' | 'firing' | 'resolved';

export const alarmDecider: Decider<AlarmPhase, AlarmCommand, (typeof alarmEvents)[number]> = {
  events: alarmEvents,
  initialState: 'unraised',
  evolve: (_, event) => (event.type === AlarmFired.type ? 'firing' : 'resolved'),
  decide(command, phase) {
    switch (command.type) {
      case 'Fire':
        if (phase !== 'unraised') return [];
        return [
          { type: AlarmFired.type, data: { ruleId: command.ruleId, at: command.at, test: command.test } },
        ];
      case 'Resolve':
        return phase === 'firing' ? [{ type: AlarmResolved.type, data: { at: command.at } }] : [];
    }
  },
};
