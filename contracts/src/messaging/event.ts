import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import type { StatefulServiceName } from './services.ts';

export const Actor = z.object({ type: z.enum(['user', 'api-key', 'operator', 'service']), id: z.string() });
export type Actor = z.infer<typeof Actor>;

export const EventEnvelope = z.object({
  id: Id,
  type: z.string(),
  schemaVersion: z.int().min(1),
  aggregateId: Id,
  aggregateVersion: z.int().min(1),
  companyId: Id.nullable(),
  actor: Actor,
  time: Instant,
  correlationId: z.string(),
  traceparent: z.string().nullish().describe('W3C trace context, where tracing is on'),
  data: z.unknown(),
});
export type EventEnvelope = z.infer<typeof EventEnvelope>;

export const PublishedEvent = EventEnvelope.extend({
  sequence: z.int().min(1).describe("Its place in the producer's log, which has no gaps"),
});
export type PublishedEvent = z.infer<typeof PublishedEvent>;

export const ReplayRequest = z.object({ afterSequence: z.int().min(0) });
export type ReplayRequest = z.infer<typeof ReplayRequest>;

export const ReplayPage = z.object({ events: z.array(PublishedEvent), more: z.boolean() });
export type ReplayPage = z.infer<typeof ReplayPage>;

export interface EventContract<Type extends string = string, Data extends z.ZodType = z.ZodType> {
  /** `<service>.<aggregate>.<what happened>` */
  type: Type;
  summary: string;
  /** The current version. It may only grow, so that older consumers can still read it. */
  data: Data;
  /** The first turns version 1 into version 2, and so on. */
  upcasters?: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[];
}

/** An event as a decider sees it. */
export type EventOf<Contract extends EventContract> = Contract extends EventContract
  ? { type: Contract['type']; data: z.output<Contract['data']> }
  : never;

/** An event as it was stored. */
export type Recorded<Contract extends EventContract> = Omit<EventEnvelope, 'type' | 'data'> &
  EventOf<Contract>;

export function defineEvent<
  Type extends `${StatefulServiceName}.${string}.${string}`,
  Data extends z.ZodType,
>(contract: EventContract<Type, Data>): EventContract<Type, Data> {
  return contract;
}

export function schemaVersionOf(contract: EventContract): number {
  return (contract.upcasters?.length ?? 0) + 1;
}

const EventData = z.record(z.string(), z.unknown());

/** Brings an event to the contract's version. One from a newer producer loses only its added fields. */
export function readEvent<Contract extends EventContract>(
  contract: Contract,
  envelope: EventEnvelope,
): Recorded<Contract> {
  const missingSteps = contract.upcasters?.slice(envelope.schemaVersion - 1) ?? [];
  const upcast = missingSteps.reduce((data, step) => step(data), EventData.parse(envelope.data));
  const data = contract.data.parse(upcast);
  return { ...envelope, schemaVersion: schemaVersionOf(contract), data } as Recorded<Contract>;
}
