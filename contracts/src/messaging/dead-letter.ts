import { z } from 'zod';
import { Instant } from '../common/values.ts';

export const DeadLetter = z.object({
  source: z.string().describe('The stream that it came from'),
  message: z.string().describe('The message as it arrived'),
  error: z.string(),
  attempts: z.int(),
  at: Instant,
});
export type DeadLetter = z.infer<typeof DeadLetter>;
