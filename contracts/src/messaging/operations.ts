import { z } from 'zod';
import { DeadLetter } from './dead-letter.ts';

/** What an operator may ask of a running service, over NATS. */
export const Operation = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('rebuild'),
    checkOnly: z.boolean().describe('Compares, and keeps the live rows'),
  }),
  z.object({ type: z.literal('retry'), letter: DeadLetter }),
]);
export type Operation = z.infer<typeof Operation>;

export const RebuiltTable = z.object({
  table: z.string(),
  rows: z.int(),
  differing: z.int().describe('Rows that only the live table or only the rebuilt one has'),
});
export type RebuiltTable = z.infer<typeof RebuiltTable>;

/** Any number of `progress` replies come before the last. */
export const OperationReply = z.discriminatedUnion('state', [
  z.object({ state: z.literal('progress'), done: z.int(), total: z.int() }),
  z.object({ state: z.literal('done'), tables: z.array(RebuiltTable).default([]) }),
  z.object({ state: z.literal('failed'), cause: z.string() }),
]);
export type OperationReply = z.infer<typeof OperationReply>;
