import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReportDocument, type ReportPeriod, type ReportRun, reportRoutes } from '@valvur/contracts';
import { ApiError, useLanguage, usePlatform } from '@valvur/sdk';
import { useEffect } from 'react';

const POLL_MS = { first: 100, growth: 1.5, longest: 2000 };

/** A run that exists, or a new one. Asking again with a higher `attempt` starts another. */
export type RunWish =
  { runId: string } | { reportId: string; period: ReportPeriod | undefined; attempt: number };

export interface RunProgress {
  run: ReportRun | undefined;
  document: ReportDocument | undefined;
  /** Of the request that the next step waits for. */
  error: Error | null;
  retry: () => unknown;
}

export function isGone(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 404;
}

/** Starts the run if need be, follows it to its end and fetches its document. */
export function useReportRun(wish: RunWish): RunProgress {
  const { api, refresher } = usePlatform();
  const language = useLanguage();

  const started = useQuery({
    queryKey: ['report-start', wish, language],
    queryFn:
      'runId' in wish
        ? skipToken
        : () =>
            api.call(reportRoutes.runReport, {
              params: { id: wish.reportId },
              body: { language, period: wish.period },
            }),
    // Neither a reconnect nor a return to the tab may swap the figures under the reader.
    staleTime: 'static',
    gcTime: 0,
  });
  const id = 'runId' in wish ? wish.runId : started.data?.id;

  const followed = useQuery({
    queryKey: [reportRoutes.getReportRun.path, id],
    queryFn: id ? ({ signal }) => api.call(reportRoutes.getReportRun, { params: { id } }, signal) : skipToken,
    refetchInterval: ({ state: { data, dataUpdateCount, error } }) => {
      if (data?.state === 'done' || data?.state === 'failed' || isGone(error)) return false;
      return error
        ? POLL_MS.longest
        : Math.min(POLL_MS.first * POLL_MS.growth ** dataUpdateCount, POLL_MS.longest);
    },
  });
  const run = followed.data ?? started.data;
  const state = run?.state;

  const made = useQuery({
    queryKey: [reportRoutes.getReportDocument.path, id],
    queryFn:
      id && state === 'done'
        ? ({ signal }) => api.call(reportRoutes.getReportDocument, { params: { id } }, signal)
        : skipToken,
    staleTime: 'static',
    gcTime: 0,
  });

  // Runs have no events.
  useEffect(() => {
    if (state) refresher.refresh({ queryKey: [reportRoutes.listReportRuns.path] });
  }, [refresher, id, state]);

  const failed = [started, followed, made].find(({ error }) => error);
  return { run, document: made.data, error: failed?.error ?? null, retry: () => failed?.refetch() };
}
