import { type EventContract, type EventEnvelope, readEvent, type Recorded } from '@valvur/contracts';
import type { Database } from '../database/database.ts';

/** A read model. It is handed nothing but the database, so a rebuild cannot send anything. */
export interface Projection {
  /** Emptied before a rebuild, so they must hold nothing that events cannot restore. */
  tables: readonly string[];
  apply: (event: EventEnvelope, database: Database) => Promise<void>;
  /** In a rebuild's transaction, for whatever remembers these tables' rows. */
  afterRebuild?: (database: Database) => Promise<unknown>;
}

export function defineProjection<Contract extends EventContract>(definition: {
  tables: readonly string[];
  events: readonly Contract[];
  apply: (event: Recorded<Contract>, database: Database) => Promise<unknown>;
  afterRebuild?: Projection['afterRebuild'];
}): Projection {
  return {
    tables: definition.tables,
    afterRebuild: definition.afterRebuild,
    async apply(event, database) {
      const contract = definition.events.find(({ type }) => type === event.type);
      if (contract) await definition.apply(readEvent(contract, event), database);
    },
  };
}
