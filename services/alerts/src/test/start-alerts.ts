import { randomUUID } from 'node:crypto';
import {
  AlarmQuery,
  AskHistory,
  AskMessageEstimate,
  MaintenanceDetails,
  PARTITION_COUNT,
  partitionOf,
  PERMISSIONS,
  RuleDetails,
  streams,
  subjects,
} from '@valvur/contracts';
import type { Member } from '@valvur/kit';
import { createRig } from '@valvur/kit/test';
import { expect } from 'vitest';
import { AlarmQueries } from '../alarms/alarm-queries.ts';
import { alerts } from '../alerts.ts';
import { GatewayHandler } from '../fleet/gateway.handler.ts';
import { SensorHandler } from '../fleet/sensor.handler.ts';
import { MaintenanceService } from '../maintenance/maintenance.service.ts';
import { RuleService } from '../rules/rule.service.ts';

/** A Friday, 12:00 in Tallinn. */
const START = Date.parse('2026-01-02T10:00:00Z');
export const at = (seconds: number) => new Date(START + seconds * 1000).toISOString();

/** In the last partition, which is the first to move to a second replica. */
const CODE = Array.from({ length: 200 }, (_, n) => `gw${n}`).find(
  (code) => partitionOf(code) === PARTITION_COUNT - 1,
)!;
const TICK_SECONDS = 20;

/** The service on a real broker and database, with one gateway. The test speaks for telemetry and devices, and owns their time. */
export async function startAlerts() {
  const rig = await createRig();
  const { clock } = rig;
  clock.time = START;
  await rig.manager.streams.add({ name: streams.readingBatches, subjects: [subjects.readingBatch('*')] });
  let service = await rig.start(alerts);
  const get: typeof service.app.get = (token: never) => service.app.get(token);
  const { sql } = rig.databaseOf('alerts');
  const [companyId, gatewayId] = [randomUUID(), randomUUID()];
  const caller = {
    companyId,
    siteIds: null,
    permissions: PERMISSIONS,
    actor: { type: 'user', id: randomUUID() },
    role: 'owner',
  } as Member;
  const event = (aggregateId: string, data: object = {}) =>
    ({ aggregateId, companyId, data, time: clock.now().toISOString() }) as never;

  const stored: { sensorId: string; micros: number; value: number }[] = [];
  rig.operator.subscribe(subjects.question(AskHistory.type), {
    callback: (_, request) => {
      const answers = AskHistory.request
        .parse(request.json())
        .series.map(({ sensorId, fromMicros, beforeMicros }) => {
          const earlier = stored.filter((it) => it.sensorId === sensorId && it.micros < beforeMicros);
          const first = Math.max(
            earlier.findLastIndex(({ micros }) => micros < fromMicros),
            0,
          );
          return earlier.slice(first).map(({ micros, value }) => [micros, value]);
        });
      request.respond(JSON.stringify(answers));
    },
  });
  const nobody = { messages: { email: 0, sms: 0, push: 0, inapp: 0, webhook: 0 }, unheard: 0 };
  rig.operator.subscribe(subjects.question(AskMessageEstimate.type), {
    callback: (_, request) => void request.respond(JSON.stringify(nobody)),
  });

  await sql`insert into companies values (${companyId}, 'Europe/Tallinn')`;
  const details = {
    name: 'Fridge',
    code: CODE,
    siteId: null,
    type: 'tasmota',
    expectedIntervalSeconds: null,
  };
  await get(GatewayHandler).copy(event(gatewayId, details));
  async function addSensor(kind = 'Temperature', name = 'Probe') {
    const id = randomUUID();
    await get(SensorHandler).copy(event(id, { gatewayId, name, source: 'tasmota', kinds: [kind] }));
    return id;
  }
  const sensorId = await addSensor();

  let sequence = 0;
  /** The broker's time, in seconds from the start. It leads the service's clock only by what is not yet sent. */
  let seconds = 0;
  let unsent: object[] = [];
  const sent: object[] = [];
  const enter = (entry: object) =>
    unsent.push({ ...entry, sequence: ++sequence, arrivalMicros: (START + seconds * 1000) * 1000 });

  function report(value: number, id = sensorId, kind = 'Temperature') {
    seconds++;
    stored.push({ sensorId: id, micros: (START + seconds * 1000) * 1000, value });
    enter({ type: 'uplink', gatewayId, online: true, readings: [[id, kind, value]] });
  }
  const presence = (online: boolean) => enter({ type: 'uplink', gatewayId, online, readings: [] });

  /** With ticks, unless our side is down. */
  function wait(duration: number, tick: object | 'no ticks' = {}) {
    for (const end = seconds + duration; seconds < end;) {
      seconds = Math.min(seconds + TICK_SECONDS, end);
      if (tick !== 'no ticks') enter({ type: 'tick', ...tick });
    }
  }

  const publish = (entries: object[]) =>
    rig.jetstream.publish(
      subjects.readingBatch(partitionOf(CODE)),
      JSON.stringify({ uplinkStreamCreatedAt: at(0), entries }),
    );

  /** Hands alerts all that has happened and ten seconds more, which makes it save its position, and gives the alarms, oldest first. */
  async function judged() {
    wait(10);
    clock.time = START + seconds * 1000;
    await publish(unsent);
    sent.push(...unsent);
    unsent = [];
    await expect
      .poll(async () => (await sql`select position from evaluated_positions`)[0]?.position.sequence)
      .toBe(sequence);
    return (await get(AlarmQueries).list(caller, AlarmQuery.parse({ sort: 'firedAt' }))).items;
  }

  const ruleOf = (more: object = {}) =>
    RuleDetails.parse({
      name: 'Warm',
      sensorId,
      gatewayId,
      kind: 'Temperature',
      condition: { type: 'above', value: 8 },
      actions: [],
      ...more,
    });
  const rule = (more?: object) => get(RuleService).create(caller, ruleOf(more));
  const maintain = (more: object = {}) =>
    get(MaintenanceService).plan(
      caller,
      MaintenanceDetails.parse({ name: 'Defrost', scope: 'company', ...more }),
    );
  const commands = async (type: string) =>
    (await sql`select command from command_outbox order by position`)
      .map(({ command }) => command)
      .filter((it) => it.type === type)
      .map(({ data }) => data);

  async function restart() {
    await service.stop();
    service = await rig.start(alerts);
  }

  await judged();
  const fleet = { gatewayId, sensorId, addSensor, event };
  const time = { report, presence, wait, judged, now: () => seconds, redeliver: () => publish(sent) };
  return {
    rig,
    sql,
    get,
    caller,
    ...fleet,
    ...time,
    rule,
    ruleOf,
    maintain,
    commands,
    restart,
    stop: () => service.stop(),
    useService: (next: typeof service) => (service = next),
  };
}
