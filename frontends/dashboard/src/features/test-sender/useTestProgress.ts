import { type Alarm, alarmRoutes, type TelemetryEntry, telemetryLogRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { useHasPassed } from '../../loading/useHasPassed.ts';
import { alarmsNear, alarmsOf, entryOf, type SentTest, testsLike } from './useSendTest.ts';

const POLL_MS = 1000;

/** A test takes a second or two. After this it is called overdue, and looked for less often. */
const PATIENCE_MS = 20_000;

export interface TestProgress {
  entry: TelemetryEntry | undefined;
  /** Undefined until they have been read once. */
  alarms: Alarm[] | undefined;
  isOverdue: boolean;
  pollMs: number;
  error: Error | null;
}

/** Follows a test reading into the telemetry log, and on to the alarms that it raises. */
export function useTestProgress(test: SentTest): TestProgress {
  const isOverdue = useHasPassed(PATIENCE_MS);
  const pollMs = isOverdue ? PATIENCE_MS : POLL_MS;
  const log = useResource(telemetryLogRoutes.listTelemetry, testsLike(test), { pollMs });
  const near = useResource(alarmRoutes.listAlarms, alarmsNear(test), {
    pollMs,
    changedBy: ['alerts.alarm.'],
  });

  return {
    entry: entryOf(test, log.data?.items ?? []),
    alarms: near.data && alarmsOf(test, near.data.items),
    isOverdue,
    pollMs,
    error: log.error ?? near.error,
  };
}
