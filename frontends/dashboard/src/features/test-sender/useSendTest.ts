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

export type TestReading = SendTestReading & { gatewayId: string };

/** Sending answers with no id, so what a test led to is told from what was there before it. */
export interface SentTest extends TestReading {
  earlierIds: ReadonlySet<string>;
}

const NEWEST = 25;

export function testsLike({
  sensorId,
  kind,
}: TestReading): RouteRequest<typeof telemetryLogRoutes.listTelemetry> {
  return { query: { sensorId, kind, action: 'test', limit: NEWEST } };
}

export function alarmsNear({ gatewayId }: TestReading): RouteRequest<typeof alarmRoutes.listAlarms> {
  return { query: { gatewayId, sort: '-firedAt', limit: NEWEST } };
}

export function entryOf(test: SentTest, entries: TelemetryEntry[]): TelemetryEntry | undefined {
  return entries.findLast(({ id }) => !test.earlierIds.has(id));
}

export function alarmsOf(test: SentTest, alarms: Alarm[]): Alarm[] {
  return alarms.filter(
    (alarm) =>
      alarm.test &&
      alarm.sensorId === test.sensorId &&
      alarm.kind === test.kind &&
      !test.earlierIds.has(alarm.id),
  );
}

export function useSendTest(): UseMutationResult<SentTest, Error, TestReading> {
  const { api } = usePlatform();
  return useMutation({
    mutationFn: async (test) => {
      const { sensorId, kind, value } = test;
      const earlier = await Promise.all([
        api.call(telemetryLogRoutes.listTelemetry, testsLike(test)),
        api.call(alarmRoutes.listAlarms, alarmsNear(test)),
      ]);
      await api.call(readingRoutes.sendTestReading, { body: { sensorId, kind, value } });
      return { ...test, earlierIds: new Set(earlier.flatMap(({ items }) => items.map(({ id }) => id))) };
    },
  });
}
