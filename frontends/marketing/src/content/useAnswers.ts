import { useEffect, useState } from 'react';
import { fetchAnswer } from './fetch-answer.ts';
import type { Answers, Query } from './queries.ts';
import { readServedAnswers } from './served-answers.ts';

const TIMEOUT_MS = 15_000;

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
    hasLeftServedPage ||= location.pathname !== servedAt;
    for (const query of JSON.parse(wanted) as Query[]) {
      const state = known?.[query.url]?.state;
      const isCurrent = hasLeftServedPage
        ? query.isLasting && state === 'found'
        : state && state !== 'failed';
      if (isCurrent) continue;
      void fetchAnswer(query, { origin: '', timeoutMs: TIMEOUT_MS }).then((answer) => {
        known = { ...known, [query.url]: answer };
        setAnswers(known);
      });
    }
  }, [wanted]);

  return answers;
}
