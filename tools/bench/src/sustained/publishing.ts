import { setTimeout } from 'node:timers/promises';
import { LIMIT_CELSIUS } from '../rig/fleet.ts';
import type { Connection } from './connections.ts';

export const VALUES_PER_MESSAGE = 3;

const CROSSINGS_PER_SECOND = 5;
const STEP_MS = 5;

/** Shares no factor with a round count of gateways, so crossings move through all the partitions. */
const CROSSING_STRIDE = 37;

export interface Offer {
  /** From all the gateways together. */
  messagesPerSecond: number;
  seconds: number;
}

/** Times are by `performance.now()`. */
export interface Published {
  messages: number;
  seconds: number;
  /** By gateway id. None crosses twice. */
  crossedAt: Map<string, number>;
  /** By gateway id, then by round. */
  sentAt: Map<string, number[]>;
}

/** Names the round, so that a live value can be matched with its message. */
export function humidityOf(round: number): number {
  return (200 + round) / 10;
}

/** Sends on schedule, whether or not the stack keeps up. The gateways take turns, evenly spaced. */
export async function publish(
  connections: Connection[],
  { messagesPerSecond, seconds }: Offer,
): Promise<Published> {
  const messages = Math.round(messagesPerSecond * seconds);
  const crossEvery = Math.round(messagesPerSecond / CROSSINGS_PER_SECOND) + CROSSING_STRIDE;
  const crossedAt = new Map<string, number>();
  const sentAt = new Map(connections.map(({ gateway }) => [gateway.id, [] as number[]]));
  const startedAt = performance.now();

  let sent = 0;
  for (let round = 0; sent < messages; round++) {
    for (const { gateway, client } of connections.slice(0, messages - sent)) {
      while (performance.now() - startedAt < (sent / messagesPerSecond) * 1000) await setTimeout(STEP_MS);
      // The first round ends whatever alarms an earlier run left open.
      const crosses = round > 0 && sent % crossEvery === 0 && !crossedAt.has(gateway.id);
      const values = {
        Temperature: crosses ? LIMIT_CELSIUS + 2 : 21.5,
        Humidity: humidityOf(round),
        DewPoint: 9.5,
      };
      if (crosses) crossedAt.set(gateway.id, performance.now());
      sentAt.get(gateway.id)?.push(performance.now());
      client.publish(`tele/${gateway.code}/SENSOR`, JSON.stringify({ AM2301: values, TempUnit: 'C' }));
      sent++;
    }
    // A sender that is behind never waits above, and must still let its sockets write.
    await setTimeout(0);
  }
  return { messages, seconds: (performance.now() - startedAt) / 1000, crossedAt, sentAt };
}
