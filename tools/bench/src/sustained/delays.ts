import type { HeardAlarm } from '../rig/alarm-webhook.ts';
import type { Sighting } from './live-watchers.ts';
import { humidityOf, type Published } from './publishing.ts';

/** Milliseconds from each crossing to its webhook, in the order of the crossings. Infinite if it never came. */
export function alarmDelays({ crossedAt }: Pick<Published, 'crossedAt'>, heard: HeardAlarm[]): number[] {
  return [...crossedAt].map(([gatewayId, sentAt]) => {
    const alarm = heard.find((it) => it.gatewayId === gatewayId && it.at > sentAt);
    return (alarm?.at ?? Infinity) - sentAt;
  });
}

/** Milliseconds from each watched message until it, or a newer one that replaced it, was on its websocket. */
export function liveDelays({ sentAt }: Pick<Published, 'sentAt'>, seen: Map<string, Sighting[]>): number[] {
  return [...seen].flatMap(([gatewayId, sightings]) =>
    (sentAt.get(gatewayId) ?? []).map((at, round) => {
      const shown = sightings.find((it) => it.at > at && it.humidity >= humidityOf(round));
      return (shown?.at ?? Infinity) - at;
    }),
  );
}
