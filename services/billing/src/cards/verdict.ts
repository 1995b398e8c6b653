import type { Retrieved } from './iyzico-answers.ts';

export type AttemptState = 'open' | 'declined' | 'review' | 'refused' | 'mismatch' | 'paid';

const FRAUD = { approved: 1, underReview: 0 };

/** What iyzico's signed word means for an attempt. */
export function verdictOn(
  attempt: { id: string; amount: number; currency: string },
  answer: Retrieved | 'failed' | 'none',
): AttemptState {
  if (answer === 'none') return 'open';
  if (answer === 'failed') return 'declined';
  if (answer.fraudStatus === FRAUD.underReview) return 'review';
  if (answer.fraudStatus !== FRAUD.approved) return 'refused';

  const isAmount = (price: number): boolean => Math.abs(price * 100 - attempt.amount) < 0.01;
  const isOurs = answer.basketId === attempt.id && answer.currency === attempt.currency;
  return isOurs && isAmount(answer.price) && isAmount(answer.paidPrice) ? 'paid' : 'mismatch';
}
