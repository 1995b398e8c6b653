import type { EventContract, EventOf } from '@valvur/contracts';

/** An aggregate's rules, as pure functions. */
export interface Decider<State, Command, Contract extends EventContract> {
  events: readonly Contract[];
  /** Events that each replace what the ones before said. Only the newest is loaded, however many there are. */
  superseding?: readonly Contract[];
  initialState: State;
  /** Never refuses an event. */
  evolve: (state: State, event: EventOf<Contract>) => State;
  /** Returns nothing for a repeat, and throws a `DomainError` to refuse. */
  decide: (command: Command, state: State) => EventOf<Contract>[];
}

export interface AggregateRef {
  id: string;
  /** Another company's aggregate loads as one that does not exist. */
  companyId: string | null;
}
