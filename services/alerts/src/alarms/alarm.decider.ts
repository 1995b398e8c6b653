import {
  AlarmAcknowledged,
  AlarmErased,
  AlarmEscalated,
  alarmEvents,
  AlarmFired,
  AlarmJoined,
  AlarmNoted,
  AlarmReminded,
  AlarmResolved,
  AlarmSnoozed,
  type AlarmState,
  type EventOf,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type AlarmContract = (typeof alarmEvents)[number];

/** Each command is the event that is wished for. */
export type AlarmEvent = EventOf<AlarmContract>;

interface AlarmProgress {
  state: AlarmState | 'absent';
  ruleIds: string[];
}

function decide(wish: AlarmEvent, { state, ruleIds }: AlarmProgress): AlarmEvent[] {
  if (state === 'absent') return wish.type === AlarmFired.type ? [wish] : [];
  switch (wish.type) {
    case AlarmAcknowledged.type:
    case AlarmNoted.type:
      // Two people may press the button together, and neither's words are lost.
      return [{ type: state === 'firing' ? AlarmAcknowledged.type : AlarmNoted.type, data: wish.data }];
    case AlarmSnoozed.type:
      if (state !== 'firing') throw new DomainError('alarm_not_firing');
      return [wish];
    case AlarmReminded.type:
    case AlarmEscalated.type:
      return state === 'firing' ? [wish] : [];
    case AlarmJoined.type:
      return ruleIds.includes(wish.data.ruleId) ? [] : [wish];
    case AlarmErased.type:
      return [wish];
    default:
      return state === 'resolved' ? [] : [wish];
  }
}

function evolve(alarm: AlarmProgress, { type, data }: AlarmEvent): AlarmProgress {
  switch (type) {
    case AlarmFired.type:
      return { state: 'firing', ruleIds: [data.ruleId] };
    case AlarmJoined.type:
      return { ...alarm, ruleIds: [...alarm.ruleIds, data.ruleId] };
    case AlarmAcknowledged.type:
      return { ...alarm, state: 'acknowledged' };
    case AlarmResolved.type:
      return { ...alarm, state: 'resolved' };
    case AlarmErased.type:
      return { ...alarm, state: 'absent' };
    default:
      return alarm;
  }
}

export const alarmDecider: Decider<AlarmProgress, AlarmEvent, AlarmContract> = {
  events: alarmEvents,
  superseding: [AlarmReminded],
  initialState: { state: 'absent', ruleIds: [] },
  decide,
  evolve,
};
