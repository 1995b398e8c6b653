import { expect, it } from 'vitest';
import { cardOutcomeOf } from './card-outcome.ts';

const OPEN = { id: 'a', cardPending: false };
const IN_REVIEW = { id: 'b', cardPending: true };

it.each([
  ['paid', [], null, 'paid'],
  ['pending', [], 'a', 'paid'],
  ['paid', [OPEN, IN_REVIEW], 'c', 'paid'],
  ['paid', [OPEN], 'a', 'unconfirmed'],
  ['paid', [OPEN], null, 'unconfirmed'],
  ['pending', [OPEN], 'a', 'unconfirmed'],
  ['paid', [OPEN, IN_REVIEW], 'b', 'review'],
  [undefined, [IN_REVIEW], 'a', 'review'],
  ['failed', [OPEN], 'a', 'failed'],
  ['failed', [], 'a', undefined],
  [undefined, [], 'a', undefined],
] as const)('takes the hint %s with %j open, after trying %s, as %s', (hint, invoices, triedId, outcome) => {
  expect(cardOutcomeOf(hint, invoices, triedId)).toBe(outcome);
});
