import { setTimeout } from 'node:timers/promises';
import { progress, until, whole } from '@valvur/testing';
import type { Plan } from '../plan.ts';
import { expectCount } from '../rig/expect-count.ts';
import type { Fleet } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';
import { medianOf, percentileOf } from '../rig/statistics.ts';
import { connectAtOnce, type Connection } from './connections.ts';
import { alarmDelays, liveDelays } from './delays.ts';
import { watchLive } from './live-watchers.ts';
import { type Offer, publish, type Published, VALUES_PER_MESSAGE } from './publishing.ts';

const WEBSOCKETS = 200;
const WARM_UP_SECONDS = 5;

/** What has not come this long after everything was stored counts as lost. */
const PATIENCE_MS = 20_000;

const STEP_MESSAGES_PER_SECOND = 2_500;

/** Under each gateway's own limit, even in the smallest fleet. */
const MAX_MESSAGES_PER_SECOND = 25_000;

/** A backlog is growing if a step's last alarms take this much longer than its first. */
const GROWTH_MS = 500;

/** A sender that takes longer than this share of its time did not offer the rate. */
const SENDER_SLACK = 1.05;

export interface SustainedResults {
  storm: { seconds: number };
  sustained: {
    alarms: number;
    alarmMedianMs: number;
    alarmP99Ms: number;
    liveP99Ms: number;
    /** Readings, alarms and live values together. */
    lost: number;
    maxReadingsPerSecond: number;
  };
}

interface Run {
  published: Published;
  alarmMs: number[];
  lost: number;
}

export async function benchSustained(rig: Rig, fleet: Fleet, plan: Plan): Promise<SustainedResults> {
  await rig.settle();
  await using connections = await connectAtOnce(fleet.gateways);
  progress(`All gateways connected in ${connections.seconds.toFixed(1)} s`);
  const run = (offer: Offer): Promise<Run> => offerLoad(rig, fleet, connections.all, offer);

  const messagesPerSecond = fleet.gateways.length;
  await run({ messagesPerSecond, seconds: WARM_UP_SECONDS });
  const watched = fleet.gateways.filter(
    (_, index) => index % Math.floor(messagesPerSecond / WEBSOCKETS) === 0,
  );
  using watchers = await watchLive(rig, watched.slice(0, WEBSOCKETS));
  const { published, alarmMs, lost } = await run({ messagesPerSecond, seconds: plan.sustainedSeconds });
  if (published.seconds > plan.sustainedSeconds * SENDER_SLACK)
    throw new Error('The sender could not keep its pace');
  const liveMs = liveDelays(published, watchers.seen);

  return {
    storm: { seconds: connections.seconds },
    sustained: {
      alarms: alarmMs.length,
      alarmMedianMs: medianOf(alarmMs),
      alarmP99Ms: percentileOf(alarmMs, 99),
      liveP99Ms: percentileOf(liveMs, 99),
      lost: lost + missingIn(liveMs),
      maxReadingsPerSecond: await highestRate(run, plan.stepSeconds),
    },
  };
}

/** Steps up until a rate is not held. Returns the last that was, in readings a second. */
async function highestRate(run: (offer: Offer) => Promise<Run>, seconds: number): Promise<number> {
  let held = 0;
  while (held < MAX_MESSAGES_PER_SECOND) {
    const messagesPerSecond = held + STEP_MESSAGES_PER_SECOND;
    const { published, alarmMs, lost } = await run({ messagesPerSecond, seconds });
    const third = Math.ceil(alarmMs.length / 3);
    const growthMs = medianOf(alarmMs.slice(-third)) - medianOf(alarmMs.slice(0, third));
    if (lost > 0 || growthMs > GROWTH_MS || published.seconds > seconds * SENDER_SLACK) break;
    held = messagesPerSecond;
  }
  return held * VALUES_PER_MESSAGE;
}

async function offerLoad(rig: Rig, fleet: Fleet, connections: Connection[], offer: Offer): Promise<Run> {
  const [since, heardBefore] = [new Date(), fleet.webhook.heard.length];
  const published = await publish(connections, offer);
  await untilStored(rig, new Date());

  const delays = (): number[] => alarmDelays(published, fleet.webhook.heard);
  const deadline = performance.now() + PATIENCE_MS;
  while (missingIn(delays()) > 0 && performance.now() < deadline) await setTimeout(100);

  const alarmMs = delays();
  expectCount(
    'calls of the webhook',
    fleet.webhook.heard.length - heardBefore,
    alarmMs.length - missingIn(alarmMs),
  );
  const unstored = Math.abs(published.messages * VALUES_PER_MESSAGE - (await rig.readingsSince(since)));
  progress(
    `${whole(published.messages / published.seconds)} messages a second for ${offer.seconds} s: alarms took ` +
      `${whole(medianOf(alarmMs))} ms at the median and ${whole(percentileOf(alarmMs, 100))} at most`,
  );
  return { published, alarmMs, lost: unstored + missingIn(alarmMs) };
}

/** Ticks move every partition on, so each soon passes any moment. The second allows for messages on their way. */
function untilStored(rig: Rig, time: Date): Promise<void> {
  const slowest = (): Promise<number> =>
    rig.numberFrom(rig.sql`select min(arrival_micros) / 1000 from telemetry.partition_leases`);
  return until('telemetry to catch up', 250, async () => (await slowest()) > time.getTime() + 1_000);
}

function missingIn(delays: number[]): number {
  return delays.filter((ms) => ms === Infinity).length;
}
