import type { Answers } from './queries.ts';

/** The data block in which the renderer leaves what it fetched. The content policy never runs it. */
export const SERVED_ANSWERS_ID = 'served-answers';

/** With no `<` left, nothing that an author wrote can end the block. */
export function encodeAnswers(answers: Answers): string {
  return JSON.stringify(answers).replaceAll('<', String.raw`\u003c`);
}

export function readServedAnswers(): Answers {
  return JSON.parse(document.getElementById(SERVED_ANSWERS_ID)?.textContent ?? '{}') as Answers;
}
