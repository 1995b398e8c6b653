import { type EventOf, SensorDiscovered, SensorKindsAdded } from '@valvur/contracts';
import type { Decider } from '@valvur/kit';
import { categoryOf } from './category.ts';

export const sensorEvents = [SensorDiscovered, SensorKindsAdded];
type SensorContract = (typeof sensorEvents)[number];
type SensorEvent = EventOf<SensorContract>;

export interface RecordSighting {
  type: 'RecordSighting';
  gatewayId: string;
  key: string;
  name: string;
  kinds: string[];
}

interface SensorState {
  discovered: boolean;
  kinds: string[];
}

function decide({ gatewayId, key, name, kinds }: RecordSighting, sensor: SensorState): SensorEvent[] {
  if (!sensor.discovered) {
    return [
      { type: SensorDiscovered.type, data: { gatewayId, key, name, kinds, category: categoryOf(kinds) } },
    ];
  }
  const added = kinds.filter((kind) => !sensor.kinds.includes(kind));
  if (added.length === 0) return [];
  const category = categoryOf([...sensor.kinds, ...added]);
  return [{ type: SensorKindsAdded.type, data: { kinds: added, category } }];
}

function evolve(sensor: SensorState, event: SensorEvent): SensorState {
  return { discovered: true, kinds: [...sensor.kinds, ...event.data.kinds] };
}

export const sensorDecider: Decider<SensorState, RecordSighting, SensorContract> = {
  events: sensorEvents,
  initialState: { discovered: false, kinds: [] },
  decide,
  evolve,
};
