import { useEffect, useState } from 'react';
import { fetchAnswer } from './fetch-answer.ts';
import type { Answers, Query } from './queries.ts';
import { readServedAnswers } from './served-answers.ts';

const TIMEOUT_MS = 15_000;
const RENEW_MS = 60_000;

/** All that this document has been told, so that going back to a page shows it at once. */
let known: Answers | undefined;
const servedAt = location.pathname;
let hasLeftServedPage = false;

/** The served page uses what came with it. Any later page asks again, except for what is lasting and known. */
export function useAnswers(queries: Query[]): Answers {
  const [answers, setAnswers] = useState(() => (known ??= readServedAnswers()));
  // The caller builds its queries anew at each render.
  const wanted = JSON.stringify(queries);

  useEffect(() => {
    function learn(query: Query, answer: Answers[string]): void {
      known = { ...known, [query.url]: answer };
      setAnswers(known);
    }

    hasLeftServedPage ||= location.pathname !== servedAt;
    const stops: (() => void)[] = [];
    for (const query of JSON.parse(wanted) as Query[]) {
      if (query.isPerishable) stops.push(keepCurrent(query, (answer) => learn(query, answer)));
      else if (!isCurrent(query)) void ask(query).then((answer) => learn(query, answer));
    }
    return () => stops.forEach((stop) => stop());
  }, [wanted]);

  return answers;
}

function ask(query: Query): ReturnType<typeof fetchAnswer> {
  return fetchAnswer(query, { origin: '', timeoutMs: TIMEOUT_MS });
}

function isCurrent(query: Query): boolean {
  const state = known?.[query.url]?.state;
  if (hasLeftServedPage) return query.isLasting === true && state === 'found';
  return state !== undefined && state !== 'failed';
}

/**
 * Asks at once, since the document may be from the browser's history, and again for as long as the page is in
 * sight. Stopping forgets the answer.
 */
function keepCurrent(query: Query, onAnswer: (answer: Answers[string]) => void): () => void {
  let isWanted = true;

  async function renew(): Promise<void> {
    const answer = await ask(query);
    if (isWanted) onAnswer(answer);
  }
  function renewIfInSight(): void {
    if (!document.hidden) void renew();
  }

  void renew();
  const timer = setInterval(renewIfInSight, RENEW_MS);
  document.addEventListener('visibilitychange', renewIfInSight);
  return () => {
    isWanted = false;
    clearInterval(timer);
    document.removeEventListener('visibilitychange', renewIfInSight);
    onAnswer(undefined);
  };
}
