import type { StreamInfo } from '@nats-io/jetstream';
import type { CommandEnvelope, StatefulServiceName } from '@valvur/contracts';
import type { Database } from '../database/database.ts';
import { creationTimeOf } from './own-streams.ts';

/** A receiver handles its stream in order, so this many is what another company's command waits behind. */
const MOST_WAITING = 32;

/** Commands that keep failing stay in the stream and look like a queue, so each company still gets one this often. */
const TRICKLE_MS = 1_000;

export interface Unsent {
  position: number;
  command: CommandEnvelope;
}

/** Picks the commands that go to a receiver's stream now. A company's storm waits in the outbox, not in front of others. */
export class FairShares {
  private trickledAt = 0;

  constructor(
    private readonly database: Database,
    private readonly receiver: StatefulServiceName,
  ) {}

  async take(stream: StreamInfo, limit: number): Promise<{ unsent: Unsent[]; isAnyLeft: boolean }> {
    const createdAt = creationTimeOf(stream);
    const handledUpTo = stream.state.last_seq - stream.state.messages;
    const mayTrickle = performance.now() - this.trickledAt >= TRICKLE_MS;
    if (mayTrickle) this.trickledAt = performance.now();

    // It gives each company's first that must wait too, which shows that some are left.
    const rows = await this.database.sql<(Unsent & { isDue: boolean })[]>`
      with unsent as (
        select position, company_id, row_number() over (partition by company_id order by position) as place
        from command_outbox where receiver = ${this.receiver} and stream_created_at is distinct from ${createdAt}
      ),
      waiting as (
        select company_id, count(*) from command_outbox
        where receiver = ${this.receiver} and stream_created_at = ${createdAt} and stream_sequence > ${handledUpTo}
        group by company_id
      ),
      judged as (
        select position, case when company_id is null then 0
          else place - greatest(${MOST_WAITING} - coalesce(count, 0), ${Number(mayTrickle)}) end as excess
        from unsent left join waiting using (company_id)
      )
      select position, command, excess <= 0 as is_due from judged join command_outbox using (position)
      where excess <= 1 order by is_due desc, position limit ${limit}`;
    const unsent = rows.filter(({ isDue }) => isDue);
    return { unsent, isAnyLeft: unsent.length < rows.length };
  }
}
