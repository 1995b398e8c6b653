import { randomUUID } from 'node:crypto';
import { partitionOf } from '@valvur/contracts';
import type { Member } from '@valvur/kit';
import { createRig } from '@valvur/kit/test';
import { telemetry } from '../telemetry.ts';

export const CODE = 'gwsample';

/** The service on a real broker and database, with one gateway. */
export async function startTelemetry() {
  const rig = await createRig();
  const service = await rig.start(telemetry);
  const gateway = { id: randomUUID(), companyId: randomUUID(), code: CODE, name: 'Fridge' };
  const { sql } = rig.databaseOf('telemetry');
  await sql`insert into gateways ${sql({ ...gateway, partition: partitionOf(CODE) })}`;

  const publish = (payload: unknown) =>
    rig.jetstream.publish(
      `tele.${CODE}.SENSOR`,
      typeof payload === 'string' ? payload : JSON.stringify(payload),
    );
  const stored = async () => (await sql`select value from readings order by at, series_id`.values()).flat();
  const entries = async () => (await rig.messagesIn('READING_BATCHES')).flatMap((batch) => batch.entries);
  const passedOn = async () => (await entries()).filter(({ type }) => type === 'uplink');
  /** Does nothing on TimescaleDB's Apache edition. With `DATABASE_URL` on the other, the tests cover compressed chunks. */
  const compressAll = () => sql`
    select compress_chunk(chunk, if_not_compressed => true) from show_chunks('readings') as chunk
    where current_setting('timescaledb.license') = 'timescale'`;
  const caller = { companyId: gateway.companyId, siteIds: null } as Member;
  return { rig, service, gateway, caller, sql, publish, stored, passedOn, compressAll };
}
