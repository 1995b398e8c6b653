import { setTimeout } from 'node:timers/promises';
import { until } from '@valvur/testing';
import type { Deployment } from '../deployment/deployment.ts';
import type { Member } from '../deployment/member.ts';

/** For every replica to have come to a write of its own. */
const GATHERING_MS = 3_000;

export interface Steps {
  /** Sets the write off, if the workload does not. */
  provoke?: () => Promise<unknown>;
  meanwhile: () => Promise<unknown>;
}

/** Locks a table until writers wait for it, and pauses the member there, so that it sleeps inside its transaction. */
export async function pauseWhileWriting(
  { sql }: Deployment,
  member: Member,
  table: string,
  { provoke, meanwhile }: Steps,
): Promise<void> {
  const holder = await sql.reserve();
  await holder`begin`;
  await holder`lock table ${holder(table)} in share mode`;
  await provoke?.();
  await until(`a write to ${table}`, 100, async () => {
    return (await sql`select from pg_locks where relation = ${table}::regclass and not granted`).length > 0;
  });
  await setTimeout(GATHERING_MS);
  await member.pauseWhile(async () => {
    await holder`commit`;
    holder.release();
    await meanwhile();
  });
}
