import { Injectable } from '@nestjs/common';
import {
  type EventContract,
  type EventEnvelope,
  type EventOf,
  readEvent,
  schemaVersionOf,
} from '@valvur/contracts';
import { Clock } from '../context/clock.ts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { Database, violatedConstraint } from '../database/database.ts';
import { DomainError } from '../errors/domain-error.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import type { AggregateRef, Decider } from './decider.ts';
import { EventLog } from './event-log.ts';
import { ReadModels } from './read-models.ts';

const MAX_ATTEMPTS = 10;

@Injectable()
export class EventStore {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  /** Loads, decides and appends. If another writer got there first, it decides again on the new state. */
  async execute<State, Command, Contract extends EventContract>(
    decider: Decider<State, Command, Contract>,
    aggregate: AggregateRef,
    command: NoInfer<Command>,
  ): Promise<EventOf<Contract>[]> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const history = await this.log.ofAggregate(
        aggregate,
        decider.superseding?.map(({ type }) => type),
      );
      const version = history.at(-1)?.aggregateVersion ?? 0;
      const events = decider.decide(command, stateAfter(history, decider));
      const envelopes = events.map((event, index) =>
        this.envelop(event, contractOf(decider.events, event.type), aggregate, version + index + 1),
      );
      if (await this.append(envelopes)) return events;
    }
    throw new DomainError('concurrent_change');
  }

  /** False if one of the versions is taken. */
  private async append(events: EventEnvelope[]): Promise<boolean> {
    if (events.length === 0) return true;
    try {
      await this.database.transaction(async () => {
        if (workContext.getStore()?.isRequest) await this.log.assertNotRebuilding();
        for (const event of events) {
          await this.log.append(event);
          await this.readModels.apply(event);
        }
      });
      return true;
    } catch (error) {
      if (violatedConstraint(error) === 'one_event_per_version') return false;
      throw error;
    }
  }

  private envelop(
    event: EventOf<EventContract>,
    contract: EventContract,
    aggregate: AggregateRef,
    aggregateVersion: number,
  ): EventEnvelope {
    const context = workContext.getStore();
    return {
      id: newId(),
      type: event.type,
      schemaVersion: schemaVersionOf(contract),
      aggregateId: aggregate.id,
      aggregateVersion,
      companyId: aggregate.companyId,
      actor: context?.actor ?? { type: 'service', id: this.service.name },
      time: this.clock.now().toISOString(),
      correlationId: context?.correlationId ?? newId(),
      traceparent: context?.traceparent,
      // Parsing drops whatever the contract does not name, so nothing slips into the log for ever.
      data: contract.data.parse(event.data),
    };
  }
}

function stateAfter<State, Command, Contract extends EventContract>(
  history: EventEnvelope[],
  decider: Decider<State, Command, Contract>,
): State {
  return history.reduce(
    (state, event) => decider.evolve(state, readEvent(contractOf(decider.events, event.type), event)),
    decider.initialState,
  );
}

function contractOf<Contract extends EventContract>(contracts: readonly Contract[], type: string): Contract {
  const contract = contracts.find((candidate) => candidate.type === type);
  if (!contract) throw new Error(`The decider does not know the event "${type}"`);
  return contract;
}
