// Run by k6, not by Node. Each user goes round the panel's pages, and stays on each for one to three seconds.
import { sleep } from 'k6';
import http from 'k6/http';
import { Counter, Trend } from 'k6/metrics';
import type { Options } from 'k6/options';
import type { LoadInput, LoadOutput } from './load.ts';

interface Summary {
  metrics: Record<string, { values: Record<string, number> } | undefined>;
}

const input = JSON.parse(open(__ENV['INPUT'] ?? '')) as LoadInput;
const pageNames = Object.keys(input.variants[0] ?? {});
const durations = new Map(pageNames.map((page) => [page, new Trend(page, true)]));
const wrongAnswers = new Counter('wrongAnswers');

export const options: Options = {
  vus: input.users,
  duration: `${input.seconds}s`,
  discardResponseBodies: true,
};

export default function visitPage(): void {
  // Users do not all arrive in the same moment.
  sleep(__ITER === 0 ? 2 * Math.random() : 1 + 2 * Math.random());
  const page = pageNames[(__VU + __ITER) % pageNames.length] ?? '';
  const paths = Object.values(input.variants[(__VU * 7 + __ITER) % input.variants.length]?.[page] ?? {});
  const params = {
    headers: { authorization: `Bearer ${input.token}` },
    responseType: page === 'chart' ? 'text' : 'none',
    tags: { name: page },
  } as const;

  const responses = http.batch(
    paths.map((path) => ({ method: 'GET', url: `${input.url}/api/v1/${path}`, params })),
  );
  for (const { status, timings, body } of responses) {
    durations.get(page)?.add(timings.duration);
    const isRight =
      status === 200 && (typeof body !== 'string' || readingsIn(body) === input.readingsInChart);
    wrongAnswers.add(isRight ? 0 : 1);
  }
}

function readingsIn(chart: string): number {
  const { points } = JSON.parse(chart) as { points: { count: number }[] };
  return points.reduce((sum, { count }) => sum + count, 0);
}

export function handleSummary({ metrics }: Summary): Record<string, string> {
  const figure = (metric: string, name: string): number => metrics[metric]?.values[name] ?? Number.NaN;
  const output: LoadOutput = {
    requests: figure('http_reqs', 'count'),
    wrongAnswers: figure('wrongAnswers', 'count'),
    p95MsByPage: Object.fromEntries(pageNames.map((page) => [page, figure(page, 'p(95)')])),
  };
  return { [input.outputFile]: JSON.stringify(output) };
}
