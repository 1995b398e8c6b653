import type { Answer } from './send.ts';

const STACK_TRACE = /\bat .*\.[cm]?[jt]s:\d+|node_modules|node:internal/;
const RUNTIME_ERROR =
  /\b(Type|Range|Reference|Postgres)Error\b|Cannot read properties|is not a function|call stack/;
const SQL =
  /\bselect .+ from \w|\binsert into \w|violates .*constraint|invalid input syntax|syntax error at/i;

/** What is wrong with an answer, whatever was asked. */
export function faultIn({ status, text }: Answer): string | undefined {
  if (status === 0) return 'no answer';
  if (status >= 500) return `status ${status}`;
  if (STACK_TRACE.test(text)) return 'a stack trace';
  if (RUNTIME_ERROR.test(text)) return "the runtime's own error";
  return SQL.test(text) ? 'SQL' : undefined;
}
