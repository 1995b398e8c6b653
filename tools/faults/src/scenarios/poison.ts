import { randomUUID } from 'node:crypto';
import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import {
  AnnounceAlarm,
  PARTITION_COUNT,
  SiteCreated,
  type StatefulServiceName,
  streams,
  subjects,
} from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Deployment } from '../deployment/deployment.ts';
import type { Scenario } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';

const RUBBISH = '{"cut off';

/** Puts messages that nobody can handle into every kind of stream. Each must become a dead letter. */
export const poison: Scenario = {
  name: 'poison',
  keepsAlarmsOnTime: true,
  async strike({ deployment, workload, notes, demand }) {
    const publisher = jetstream(deployment.nats);
    await workload.goOnFor(10);
    await logBrokenEvent(deployment);
    await publisher.publish(subjects.event(SiteCreated.type, null), RUBBISH);
    await publisher.publish(subjects.command(AnnounceAlarm.type), RUBBISH + AnnounceAlarm.type);
    for (let partition = 0; partition < PARTITION_COUNT; partition++) {
      const misshapen = JSON.stringify({ uplinkStreamCreatedAt: new Date(), entries: [partition, null] });
      await publisher.publish(
        subjects.readingBatch(partition),
        partition % 2 ? misshapen : RUBBISH + partition,
      );
    }
    for (const { gateway } of workload.senders) {
      await publisher.publish(subjects.testReading(gateway.code), RUBBISH + gateway.code);
    }

    // Each of them follows identity, and so has the two events too.
    const expected = {
      telemetry: 2 + workload.senders.length,
      alerts: 2 + PARTITION_COUNT,
      notifications: 3,
    };
    for (const service of ['telemetry', 'alerts', 'notifications'] as const) {
      let count = 0;
      await until(`the dead letters of ${service}`, 250, async () => {
        count = await deadLettersOf(deployment, service);
        return count >= expected[service];
      });
      demand(count === expected[service], `${service} has ${count} dead letters`);
      notes[`dead letters of ${service}`] = count;
    }
    await workload.goOnFor(READINGS_PER_EXCURSION);
  },
};

/** As a faulty release would: it has its place in the log, so every replay brings it again. */
async function logBrokenEvent({ sql }: Deployment): Promise<void> {
  await sql`
    with appended as (
      insert into identity.events
        (id, type, schema_version, aggregate_id, aggregate_version, actor, time, correlation_id, data)
      values (
        ${randomUUID()}, ${SiteCreated.type}, 1, ${randomUUID()}, 1,
        '{"type": "service", "id": "identity"}', now(), 'poison', '{"name": 7}'
      )
      returning position
    )
    insert into identity.unsequenced_events select position from appended`;
}

async function deadLettersOf({ nats }: Deployment, service: StatefulServiceName): Promise<number> {
  const manager = await jetstreamManager(nats);
  const all = await manager.streams.list().next();
  return all.find(({ config }) => config.name === streams.deadLetters(service))?.state.messages ?? 0;
}
