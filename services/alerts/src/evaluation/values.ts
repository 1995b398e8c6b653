import { silenceLimitSeconds } from '@valvur/contracts';
import { judge } from './conditions.ts';
import { nextArmed } from './gate.ts';
import {
  type Breach,
  type Due,
  type Evaluation,
  type Input,
  type Judging,
  type Reading,
  SECOND,
  type WatchState,
} from './model.ts';

/** Before the alarm they are kept in the state, which is written whole. */
const MAX_EVIDENCE_WHILE_HOLDING = 100;
const MAX_EVIDENCE = 999;

/** A hold needs no further reading. But a value that has gone stale while the rule was not armed is unknown. */
export function dueOfBreach(rule: Judging, breach: Breach): Due | undefined {
  const { sinceMicros, notBeforeMicros, latest, lagMicros, evidence } = breach;
  const heldMicros = Math.max(sinceMicros + rule.forSeconds * SECOND, notBeforeMicros);
  const atMicros = nextArmed(rule, heldMicros);
  const staleMicros = latest[0] + silenceLimitSeconds(rule.sensorIntervalSeconds) * SECOND;
  if (atMicros === undefined || atMicros > Math.max(heldMicros, staleMicros)) return undefined;
  return {
    fire: {
      type: 'fire',
      atMicros,
      beganMicros: sinceMicros,
      value: latest[1],
      evidence,
      isGatewayDead: false,
    },
    wakeMicros: Math.max(atMicros, heldMicros + lagMicros),
  };
}

/** For the conditions on a sensor's values. */
export function takeReading(rule: Judging, before: WatchState, input: Input): Evaluation {
  if (input.type !== 'reading') return { state: before, outcomes: [] };
  const { atMicros, value, lagMicros } = input;
  const [finding, state] = judge(rule.condition, rule.hysteresis, before, [atMicros, value]);
  const { firing, breach } = state;

  if (firing) {
    // A reading that its device had kept back can be from before the hold ran out.
    if (finding === 'clear')
      return {
        state: { ...state, firing: undefined },
        outcomes: [{ type: 'resolve', atMicros: Math.max(atMicros, firing.sinceMicros), value }],
      };
    if (value === firing.value || firing.evidenceCount >= MAX_EVIDENCE) return { state, outcomes: [] };
    const observed = { ...firing, value, evidenceCount: firing.evidenceCount + 1 };
    return { state: { ...state, firing: observed }, outcomes: [{ type: 'observe', atMicros, value }] };
  }
  if (finding === 'breached') {
    return {
      state: { ...state, breach: confirmed(rule, breach, [atMicros, value], lagMicros) },
      outcomes: [],
    };
  }
  return { state: breach && finding !== 'unknown' ? { ...state, breach: undefined } : state, outcomes: [] };
}

function confirmed(rule: Judging, breach: Breach | undefined, latest: Reading, lagMicros: number): Breach {
  const [atMicros, value] = latest;
  if (!breach) return { sinceMicros: atMicros, notBeforeMicros: 0, latest, lagMicros, evidence: [latest] };

  const notBeforeMicros = dueOfBreach(rule, breach) ? breach.notBeforeMicros : atMicros;
  const kept = breach.evidence.slice(0, MAX_EVIDENCE_WHILE_HOLDING - 1);
  const evidence = value === breach.latest[1] ? breach.evidence : [...kept, latest];
  return { ...breach, notBeforeMicros, latest, lagMicros, evidence };
}
