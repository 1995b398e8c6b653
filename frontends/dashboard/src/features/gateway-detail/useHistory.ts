import { useQuery } from '@tanstack/react-query';
import { readingRoutes } from '@valvur/contracts';
import { fetchList, usePlatform } from '@valvur/sdk';
import type { Point } from '@valvur/ui';
import { useMemo, useState } from 'react';
import type { Loadable } from '../../loading/Loaded.tsx';
import { mergePoints, pointOf } from '../readings/series.ts';
import type { SeriesRef } from '../sensors/series-link.ts';

export const MAX_CHART_POINTS = 10_000;

export interface History {
  /** Oldest first. */
  points: Point[];
  /** The period holds more than `MAX_CHART_POINTS`, and these are the newest. */
  isCut: boolean;
}

/** A series over the last `periodMs`, extended by each point that passes through `recent`. */
export function useHistory(series: SeriesRef, periodMs: number, recent: readonly Point[]): Loadable<History> {
  const { api } = usePlatform();
  const { data, error, refetch } = useQuery({
    queryKey: ['history', series, periodMs],
    queryFn: async ({ signal }): Promise<History> => {
      const filter = {
        ...series,
        from: new Date(Date.now() - periodMs).toISOString(),
        order: 'desc' as const,
      };
      const list = await fetchList(api, readingRoutes.listReadings, filter, {
        atMost: MAX_CHART_POINTS,
        signal,
      });
      return { points: list.items.map(pointOf), isCut: list.nextCursor !== null };
    },
    // An old copy would show the time since as a gap until the refetch ends.
    gcTime: 0,
  });

  // `recent` forgets its oldest points, which the chart still needs.
  const [seen, setSeen] = useState({ recent, points: recent });
  if (seen.recent !== recent)
    setSeen({ recent, points: mergePoints(seen.points, recent).slice(-MAX_CHART_POINTS) });

  const history = useMemo(
    () => data && { ...data, points: mergePoints(data.points, seen.points) },
    [data, seen.points],
  );
  return { data: history, error, refetch };
}
