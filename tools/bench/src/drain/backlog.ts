import { jetstream } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { partitionOf } from '@valvur/contracts';
import { fiveReadingPayload } from '@valvur/simulator';
import { SENSORS_PER_GATEWAY } from '../rig/fleet.ts';

export const READINGS_PER_MESSAGE = 5;

/** A calm round comes before each of the two with incidents. */
export const MIN_ROUNDS = 4;

const ONE_INCIDENT_IN = 100;

export interface Message {
  code: string;
  payload: string;
}

/** The same messages for Valvur and for each baseline. */
export interface Backlog {
  /** A round has one message from each gateway. */
  rounds: Message[][];
  readings: number;
  alarms: number;
}

/**
 * One gateway in a hundred has an incident near the start. So does the very last message of each partition,
 * whose alarms therefore show that everything has been stored and judged.
 */
export function backlogOf(gateways: { code: string }[], roundCount: number): Backlog {
  const codes = gateways.map(({ code }) => code);
  const lastOfPartitions = new Map(codes.map((code) => [partitionOf(code), code]));
  const incidents = new Map([
    [1, new Set(codes.filter((_, index) => index % ONE_INCIDENT_IN === 0))],
    [roundCount - 1, new Set(lastOfPartitions.values())],
  ]);

  const rounds = Array.from({ length: roundCount }, (_, round) =>
    codes.map((code, seed) => {
      const severity = incidents.get(round)?.has(code) ? 1 : 0;
      return { code, payload: fiveReadingPayload({ seed, at: round * 60_000, severity }) };
    }),
  );
  const incidentCount = [...incidents.values()].reduce((sum, { size }) => sum + size, 0);
  return {
    rounds,
    readings: codes.length * roundCount * READINGS_PER_MESSAGE,
    alarms: incidentCount * SENSORS_PER_GATEWAY,
  };
}

/** Resolves once the stream that takes `<root>.<code>.SENSOR` has them all. */
export async function queue(nats: NatsConnection, root: string, { rounds }: Backlog): Promise<void> {
  const client = jetstream(nats, { timeout: 60_000 });
  for (const round of rounds) {
    for (const message of round) {
      const subject = `${root}.${message.code}.SENSOR`;
      // The acknowledgement of a round's last message paces the sender.
      if (message === round.at(-1)) await client.publish(subject, message.payload);
      else nats.publish(subject, message.payload);
    }
  }
}
