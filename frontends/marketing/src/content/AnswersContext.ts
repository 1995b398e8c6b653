import { createContext, use } from 'react';
import { type Answer, type Answers, answerTo, type Query } from './queries.ts';

export const AnswersContext = createContext<Answers>({});

/** Reads one of the queries that the page has declared. */
export function useAnswer<Value>(query: Query<Value>): Answer<Value> {
  return answerTo(query, use(AnswersContext));
}
