import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import {
  type Alarm,
  alarmRoutes,
  readingRoutes,
  type RouteRequest,
  type SendTestReading,
  type TelemetryEntry,
  telemetryLogRoutes,
} from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';

/** Sending answers with no id, so what a test led to is told from what was there before it. */
export interface SentTest extends SendTestReading {
  earlierIds: ReadonlySet<string>;
}

const NEWEST = 25;

export function testsLike({
  sensorId,
  kind,
}: SendTestReading): RouteRequest<typeof telemetryLogRoutes.listTelemetry> {
  return { query: { sensorId, kind, action: 'test', limit: NEWEST } };
}

export function alarmsNear({ sensorId }: SendTestReading): RouteRequest<typeof alarmRoutes.listAlarms> {
  return { query: { sensorId, test: true, sort: '-firedAt', limit: NEWEST } };
}

export function entryOf(test: SentTest, entries: TelemetryEntry[]): TelemetryEntry | undefined {
  return entries.findLast(({ id }) => !test.earlierIds.has(id));
}

export function alarmsOf(test: SentTest, alarms: Alarm[]): Alarm[] {
  return alarms.filter((alarm) => alarm.kind === test.kind && !test.earlierIds.has(alarm.id));
}

export function useSendTest(): UseMutationResult<SentTest, Error, SendTestReading> {
  const { api } = usePlatform();
  return useMutation({
    mutationFn: async (test) => {
      const earlier = await Promise.all([
        api.call(telemetryLogRoutes.listTelemetry, testsLike(test)),
        api.call(alarmRoutes.listAlarms, alarmsNear(test)),
      ]);
      await api.call(readingRoutes.sendTestReading, { body: test });
      return { ...test, earlierIds: new Set(earlier.flatMap(({ items }) => items.map(({ id }) => id))) };
    },
  });
}
