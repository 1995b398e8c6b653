import { routes } from '@valvur/contracts';
import { fetchAnswer } from '../content/fetch-answer.ts';
import type { Answer, Answers, Query } from '../content/queries.ts';

/** Both are shorter than edge's wait for the page. */
const TIMEOUT_MS = 3_000;
const TIMEOUT_WITH_A_COPY_MS = 1_000;

/** Only lasting queries are kept, and there are few of those. */
const lastGood = new Map<string, Answer>();

export async function fetchAnswers(queries: Query[], apiUrl: string): Promise<Answers> {
  const entries = queries.map(async (query) => [query.url, await freshOrKept(query, apiUrl)] as const);
  return Object.fromEntries(await Promise.all(entries));
}

async function freshOrKept(query: Query, apiUrl: string): Promise<Answer> {
  const kept = lastGood.get(query.url);
  const answer = await fetchAnswer(query, {
    origin: new URL(apiUrl).origin,
    timeoutMs: kept ? TIMEOUT_WITH_A_COPY_MS : TIMEOUT_MS,
    check: (body) => routes[query.route].response.parse(body),
  });
  if (answer.state === 'failed') return kept ?? answer;
  if (query.isLasting) lastGood.set(query.url, answer);
  return answer;
}
