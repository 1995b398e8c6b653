import { z } from 'zod';
import { Id } from '../common/values.ts';
import type { StatefulServiceName } from './services.ts';

/** A durable request to one service. Unlike an event it is not kept, so it may hold addresses and readings. */
export const CommandEnvelope = z.object({
  id: Id,
  type: z.string(),
  correlationId: z.string(),
  traceparent: z.string().nullish().describe('W3C trace context, where tracing is on'),
  data: z.unknown(),
});
export type CommandEnvelope = z.infer<typeof CommandEnvelope>;

export interface CommandContract<Data extends z.ZodType = z.ZodType> {
  /** `<receiving service>.<what to do>` */
  type: `${StatefulServiceName}.${string}`;
  summary: string;
  data: Data;
}

export type CommandData<Contract extends CommandContract> = z.output<Contract['data']>;

export function defineCommand<Data extends z.ZodType>(
  contract: CommandContract<Data>,
): CommandContract<Data> {
  return contract;
}
