import type { Delivery } from '@valvur/contracts';
import { hasGone } from '../notifications/record/delivery-facts.ts';
import type { Verdict } from './tripping.ts';

export const STEPS = ['accepted', 'stored', 'rules', 'alarms', 'messages'] as const;
export type Step = (typeof STEPS)[number];

type StopReason =
  'rejected' | 'notStored' | 'noRule' | 'notTripped' | 'noAlarm' | 'nobody' | 'failed' | 'held';

/** How far a test has come: the step that it waits at or has stopped at. Without a step, it has passed them all. */
export interface Position {
  step?: Step;
  stop?: StopReason;
}

/** What is known so far. A list is undefined until it has been read. */
export interface Findings {
  stored: 'accepted' | 'rejected' | undefined;
  verdicts: Verdict[] | undefined;
  alarmCount: number;
  /** Of each alarm. */
  deliveries: Delivery[][] | undefined;
  isOverdue: boolean;
}

export function positionOf({ stored, verdicts, alarmCount, deliveries, isOverdue }: Findings): Position {
  const waitAt = (step: Step, stop: StopReason): Position => (isOverdue ? { step, stop } : { step });

  // Alerts does not wait for the log, and its word counts for more than our forecast.
  if (alarmCount === 0) {
    if (!stored) return waitAt('stored', 'notStored');
    if (stored === 'rejected') return { step: 'stored', stop: 'rejected' };
    if (!verdicts) return { step: 'rules' };
    if (verdicts.length === 0) return { step: 'rules', stop: 'noRule' };
    if (!verdicts.includes('trips')) return { step: 'rules', stop: 'notTripped' };
  }
  const expected = verdicts?.filter((verdict) => verdict === 'trips').length ?? 0;
  if (alarmCount < expected) return waitAt('alarms', 'noAlarm');

  if (!deliveries) return { step: 'messages' };
  const all = deliveries.flat();
  if (all.some(({ state }) => state === 'failed' || state === 'unknown'))
    return { step: 'messages', stop: 'failed' };
  if (deliveries.some((ofAlarm) => ofAlarm.length === 0)) return waitAt('messages', 'nobody');
  return all.every(hasGone) ? {} : waitAt('messages', 'held');
}

export type StepState = 'done' | 'waiting' | 'stopped' | 'unreached';

export function stateOf(step: Step, position: Position): StepState {
  if (!position.step || STEPS.indexOf(step) < STEPS.indexOf(position.step)) return 'done';
  if (step !== position.step) return 'unreached';
  return position.stop ? 'stopped' : 'waiting';
}
