import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readingRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import type { TimeSpan } from '@valvur/ui';
import type { FetchedChart } from './chart-points.ts';
import { seriesKey } from './series.ts';

/** A fixed span, or one that always ends now. */
export type Period = TimeSpan | { lastMs: number };

interface ChartRequest {
  sensorId: string;
  kind: string;
  period: Period;
  maxPoints: number;
  pollMs?: number;
}

export function spanOf(period: Period, now: number): TimeSpan {
  return 'lastMs' in period ? { from: now - period.lastMs, to: now } : period;
}

/** One series, at the resolution that the server picks for the period. */
export function useChart({ pollMs, ...request }: ChartRequest): UseQueryResult<FetchedChart> {
  const { api } = usePlatform();
  const seriesId = seriesKey(request.sensorId, request.kind);
  return useQuery({
    queryKey: [readingRoutes.getChart.path, seriesId, request],
    queryFn: async ({ signal }) => {
      const { period, ...series } = request;
      const now = Date.now();
      const { from, to } = spanOf(period, now);
      const query = { ...series, from: new Date(from).toISOString(), to: new Date(to).toISOString() };
      const chart = await api.call(readingRoutes.getChart, { query }, signal);
      return { ...chart, from, to: Math.min(to, now), until: 'lastMs' in period ? Infinity : to };
    },
    // While another period of the same series loads, the last one stays on screen.
    placeholderData: (previous, query) => (query?.queryKey[1] === seriesId ? previous : undefined),
    refetchInterval: pollMs,
    // An old copy would show the time since as a gap until the refetch ends.
    gcTime: 0,
  });
}
