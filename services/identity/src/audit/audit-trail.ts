import { Injectable } from '@nestjs/common';
import type { AuditVerification, EventEnvelope } from '@valvur/contracts';
import { Database } from '@valvur/kit';
import { ACCOUNTS_CHAIN, type ChainEntry, hashOf } from './chain.ts';
import { pageSizeOf } from './page-size.ts';

const PAGE = 2_000;

interface Head {
  chain: string;
  number: number;
  hash: string;
}

/** One hash chain for each company. */
@Injectable()
export class AuditTrail {
  constructor(private readonly database: Database) {}

  /** Call in a transaction: the chain's head stays locked until it commits. */
  async append(event: EventEnvelope): Promise<void> {
    const { sql } = this.database;
    const chain = event.companyId ?? ACCOUNTS_CHAIN;
    const [head] = await sql<[Head]>`
      insert into audit_heads as head (chain, number, hash) values (${chain}, 1, '')
      on conflict (chain) do update set number = head.number + 1
      returning *`;
    const entry: ChainEntry = {
      chain,
      number: head.number,
      eventId: event.id,
      time: new Date(event.time).toISOString(),
      type: event.type,
      actorType: event.actor.type,
      actorId: event.actor.id,
      targetId: event.aggregateId,
      data: JSON.stringify(event.data),
    };
    const hash = hashOf(head.hash, entry);
    await sql`insert into audit_entries ${sql({ ...entry, hash })}`;
    await sql`update audit_heads set hash = ${hash} where chain = ${chain}`;
  }

  async verify(): Promise<AuditVerification> {
    // A chain whose head was deleted must not pass for one that never was.
    const heads = await this.database.sql<Head[]>`
      select chain, coalesce(head.number, written.number) as number, coalesce(hash, '') as hash
      from audit_heads as head
        full join (select chain, max(number) as number from audit_entries group by chain) as written using (chain)
      order by chain`;
    const chains: AuditVerification['chains'] = [];
    for (const head of heads) {
      const companyId = head.chain === ACCOUNTS_CHAIN ? null : head.chain;
      chains.push({
        companyId,
        entries: head.number,
        lastHash: head.hash,
        brokenAt: await this.firstBreakIn(head),
      });
    }
    return { chains };
  }

  private async firstBreakIn(head: Head): Promise<number | null> {
    const { sql } = this.database;
    let previous = { number: 0, hash: '' };
    while (previous.number < head.number) {
      const selection = sql`
        where chain = ${head.chain} and number > ${previous.number} and number <= ${head.number}
        order by number`;
      const limit = await pageSizeOf(this.database, selection, PAGE);
      const entries = await sql<(ChainEntry & { hash: string })[]>`
        select * from audit_entries ${selection} limit ${limit}`;
      if (entries.length === 0) return previous.number + 1;
      for (const entry of entries) {
        if (entry.hash !== hashOf(previous.hash, entry)) return previous.number + 1;
        previous = entry;
      }
    }
    return previous.hash === head.hash ? null : head.number;
  }
}
