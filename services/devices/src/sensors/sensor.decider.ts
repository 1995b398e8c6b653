import {
  type Calibration,
  type ChangeSensor,
  type EventOf,
  readingKind,
  SensorChanged,
  type SensorDetails,
  SensorDiscovered,
  sensorEvents,
  SensorKindsAdded,
  SensorMerged,
  SensorRekeyed,
  SensorReplaced,
  type SensorSource,
  type SightedSensor,
  ZONE_STATUS,
  zoneAlarmKindOf,
} from '@valvur/contracts';
import { type Decider, DomainError, invalidField } from '@valvur/kit';
import { changedFields } from '../changed-fields.ts';
import { categoryOf } from './sensor-traits.ts';

type SensorContract = (typeof sensorEvents)[number];
type SensorEvent = EventOf<SensorContract>;

/** The sensor that takes another's place. */
interface Successor {
  id: string;
  key: string;
  source: SensorSource;
  switchProperty?: string;
  kinds: string[];
}

export type SensorCommand =
  | ({ type: 'RecordSighting'; gatewayId: string } & Omit<SightedSensor, 'id'>)
  | { type: 'Change'; change: ChangeSensor }
  | { type: 'Rekey'; key: string }
  | { type: 'Replace'; successor: Successor }
  | { type: 'MergeInto'; intoId: string };

interface SensorState extends SensorDetails {
  phase: 'unseen' | 'known' | 'merged';
  key: string;
  kinds: string[];
  categoryChosen: boolean;
}

function decide(command: SensorCommand, sensor: SensorState): SensorEvent[] {
  if (command.type === 'RecordSighting' && sensor.phase === 'unseen') {
    const { type: _, ...sighting } = command;
    return [{ type: SensorDiscovered.type, data: { ...sighting, category: categoryOf(command.kinds) } }];
  }
  // What was on its way when the sensor was merged is no fault.
  if (sensor.phase === 'merged' && (command.type === 'RecordSighting' || command.type === 'Rekey')) return [];
  if (sensor.phase !== 'known') throw new DomainError('sensor_not_found');

  switch (command.type) {
    case 'RecordSighting':
      return addKinds(sensor, command.kinds, command.switchProperty);
    case 'Change':
      return change(sensor, command.change);
    case 'Rekey':
      return rekey(sensor, command.key);
    case 'Replace': {
      const { id: mergedId, kinds, ...identity } = command.successor;
      return [{ type: SensorReplaced.type, data: { mergedId, ...identity } }, ...addKinds(sensor, kinds)];
    }
    case 'MergeInto':
      return [{ type: SensorMerged.type, data: { intoId: command.intoId } }];
  }
}

function addKinds(sensor: SensorState, reported: string[], switchProperty?: string): SensorEvent[] {
  const kinds = reported.filter((kind) => !sensor.kinds.includes(kind));
  if (kinds.length === 0) return [];
  const category = sensor.categoryChosen ? sensor.category : categoryOf([...sensor.kinds, ...kinds]);
  return [{ type: SensorKindsAdded.type, data: { kinds, switchProperty, category } }];
}

function change(sensor: SensorState, { category, ...others }: ChangeSensor): SensorEvent[] {
  assertCalibratable(sensor, others.calibrations ?? []);
  const categorised = category !== undefined && {
    category: category ?? categoryOf(sensor.kinds),
    categoryChosen: category !== null,
  };
  const data = changedFields(sensor, { ...others, ...categorised });
  if (Object.keys(data).length === 0) return [];

  // At once, since a rule for a leak must be there before the sensor next speaks.
  const after = { ...sensor, ...data };
  const alarmKind = sensor.kinds.includes(ZONE_STATUS) && zoneAlarmKindOf(after.category, sensor.kinds);
  return [{ type: SensorChanged.type, data }, ...addKinds(after, alarmKind ? [alarmKind] : [])];
}

/** A name that a person gave it stays. */
function rekey(sensor: SensorState, key: string): SensorEvent[] {
  if (key === sensor.key) return [];
  const rekeyed = { type: SensorRekeyed.type, data: { key } };
  return sensor.name === sensor.key
    ? [rekeyed, { type: SensorChanged.type, data: { name: key } }]
    : [rekeyed];
}

function assertCalibratable(sensor: SensorState, calibrations: Calibration[]): void {
  calibrations.forEach(({ kind }, index) => {
    const path = `calibrations.${index}.kind`;
    if (!sensor.kinds.includes(kind))
      throw invalidField(path, `The sensor reports ${sensor.kinds.join(', ')}`);
    if (readingKind(kind).states || kind === ZONE_STATUS)
      throw invalidField(path, 'A state cannot be scaled');
    if (calibrations.findIndex((other) => other.kind === kind) < index)
      throw invalidField(path, 'It is given twice');
  });
}

function evolve(sensor: SensorState, { type, data }: SensorEvent): SensorState {
  switch (type) {
    case SensorDiscovered.type:
      return { ...sensor, ...data, phase: 'known' };
    case SensorKindsAdded.type:
      return { ...sensor, kinds: [...sensor.kinds, ...data.kinds], category: data.category };
    case SensorChanged.type:
      return { ...sensor, ...data };
    case SensorRekeyed.type:
    case SensorReplaced.type:
      return { ...sensor, key: data.key };
    case SensorMerged.type:
      return { ...sensor, phase: 'merged' };
  }
}

export const sensorDecider: Decider<SensorState, SensorCommand, SensorContract> = {
  events: sensorEvents,
  initialState: {
    phase: 'unseen',
    key: '',
    name: '',
    kinds: [],
    category: null,
    categoryChosen: false,
    hidden: false,
    expectedIntervalSeconds: null,
    calibrations: [],
  },
  decide,
  evolve,
};
