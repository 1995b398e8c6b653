import { Injectable } from '@nestjs/common';
import { PARTITION_COUNT } from '@valvur/contracts';
import { newId } from '../context/ids.ts';
import { Database } from '../database/database.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import type { StreamPosition } from '../messaging/stream-position.ts';

/** A replica that has not been heard from for this long loses its partitions. */
const LEASE_SECONDS = 6;

const PARTITIONS = Array.from({ length: PARTITION_COUNT }, (_, partition) => partition);

/** A partition's ownership, and how far it has been handled. The epoch rises with each new owner. */
export interface Lease extends StreamPosition {
  partition: number;
  epoch: number;
  /** Of the last message handled. With no sequence, reading resumes from this time. */
  arrivalMicros: number;
}

export class LeaseLost extends Error {}

/** Shares the partitions out among a service's replicas. The database's clock is the only one that counts. */
@Injectable()
export class Leases {
  private readonly replicaId = newId();

  constructor(
    private readonly service: ServiceIdentity,
    private readonly database: Database,
  ) {}

  /** An earlier process of the same name is this replica before a crash: no need to wait for it to expire. */
  async join(): Promise<void> {
    const { sql } = this.database;
    await sql`insert into partition_leases (partition) select unnest(${PARTITIONS}::int[]) on conflict do nothing`;
    await sql`delete from replicas where name = ${this.service.replicaName}`;
  }

  async leave(): Promise<void> {
    await this.database.sql`delete from replicas where id = ${this.replicaId}`;
  }

  /** Says that this replica is alive, and returns the partitions that should be its own. */
  async heartbeat(): Promise<number[]> {
    const { sql } = this.database;
    await sql`
      insert into replicas (id, name, expires_at)
      values (${this.replicaId}, ${this.service.replicaName}, now() + make_interval(secs => ${LEASE_SECONDS}))
      on conflict (id) do update set expires_at = excluded.expires_at`;
    await sql`delete from replicas where expires_at < now()`;
    const replicas = await sql<{ id: string }[]>`select id from replicas order by id`;
    return PARTITIONS.filter((partition) => replicas[partition % replicas.length]?.id === this.replicaId);
  }

  /** Takes those that no other living replica holds. One that is fenced at this moment is left for later. */
  async claim(partitions: number[]): Promise<Lease[]> {
    if (partitions.length === 0) return [];
    return this.database.sql<Lease[]>`
      update partition_leases set owner = ${this.replicaId}, epoch = epoch + 1
      where partition in (
        select partition from partition_leases
        where partition = any(${partitions}::int[])
          and not exists (select from replicas where id = owner and id <> ${this.replicaId})
        for update skip locked
      )
      returning partition, epoch, stream_created_at, sequence, arrival_micros`;
  }

  /** Stores the positions, and returns the partitions that are still held. */
  async save(leases: Lease[]): Promise<number[]> {
    if (leases.length === 0) return [];
    const held = await this.database.sql<{ partition: number }[]>`
      update partition_leases as stored
      set stream_created_at = given."streamCreatedAt", sequence = given.sequence, arrival_micros = given."arrivalMicros"
      from jsonb_to_recordset(${this.database.json(leases)})
        as given (partition int, epoch bigint, "streamCreatedAt" timestamptz, sequence bigint, "arrivalMicros" bigint)
      where stored.partition = given.partition and stored.epoch = given.epoch
      returning stored.partition`;
    return held.map(({ partition }) => partition);
  }

  async release(lease: Lease): Promise<void> {
    await this.save([lease]);
    await this.database.sql`
      update partition_leases set owner = null where partition = ${lease.partition} and epoch = ${lease.epoch}`;
  }

  /** Every partition's saved position, whoever holds it. */
  async slowestFirst(): Promise<Lease[]> {
    return this.database.sql<Lease[]>`
      select partition, epoch, stream_created_at, sequence, arrival_micros from partition_leases
      order by stream_created_at nulls first, sequence`;
  }

  /** Inside a transaction: throws if the partition has a newer owner, and holds one off until the commit. */
  async fence({ partition, epoch }: Lease): Promise<void> {
    const held = await this.database.sql`
      select from partition_leases where partition = ${partition} and epoch = ${epoch} for key share`;
    if (held.length === 0) throw new LeaseLost(`Partition ${partition} has another owner`);
  }
}
