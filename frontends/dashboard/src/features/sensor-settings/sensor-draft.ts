import {
  type ChangeSensor,
  ExpectedInterval,
  type Language,
  Name,
  type Sensor,
  type SensorCategoryName,
} from '@valvur/contracts';
import type { ErrorId, ParsedDraft } from '@valvur/sdk/panel';
import { parseDecimal } from '@valvur/ui';

const UNIT_SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400 };
export type IntervalUnit = keyof typeof UNIT_SECONDS;
export const INTERVAL_UNITS = Object.keys(UNIT_SECONDS) as IntervalUnit[];

export interface SensorDraft {
  name: string;
  category: SensorCategoryName | 'automatic';
  /** Empty for its type's default. */
  interval: string;
  unit: IntervalUnit;
}

type Editable = Pick<Sensor, 'name' | 'category' | 'expectedIntervalSeconds' | 'hasOwnInterval'>;

export function draftOf({ name, category, expectedIntervalSeconds, hasOwnInterval }: Editable): SensorDraft {
  const unit =
    INTERVAL_UNITS.findLast((each) => expectedIntervalSeconds % UNIT_SECONDS[each] === 0) ?? 'second';
  const interval = hasOwnInterval ? String(expectedIntervalSeconds / UNIT_SECONDS[unit]) : '';
  return { name, category: category ?? 'automatic', interval, unit };
}

/** Gives only what differs from `before`: a category that its readings decided must not become a chosen one. */
export function parseSensor(
  draft: SensorDraft,
  before: Editable,
  language: Language,
): ParsedDraft<SensorDraft, ChangeSensor> {
  const name = Name.safeParse(draft.name).data;
  const interval = parseInterval(draft, language);
  if (!name || interval.error) {
    return { errors: { name: name ? undefined : 'form.name.invalid', interval: interval.error } };
  }

  const category = draft.category === 'automatic' ? null : draft.category;
  const ownInterval = before.hasOwnInterval ? before.expectedIntervalSeconds : null;
  const value: ChangeSensor = {};
  if (name !== before.name) value.name = name;
  if (category !== before.category) value.category = category;
  if (interval.seconds !== ownInterval) value.expectedIntervalSeconds = interval.seconds;
  return { value, errors: {} };
}

function parseInterval(
  { interval, unit }: SensorDraft,
  language: Language,
): { seconds: number | null; error?: ErrorId } {
  if (interval.trim() === '') return { seconds: null };
  const parsed = parseDecimal(interval, language);
  if (!parsed.ok) return { seconds: null, error: `ui.number.${parsed.reason}` };
  const seconds = Math.round(parsed.value * UNIT_SECONDS[unit]);
  return ExpectedInterval.safeParse(seconds).success
    ? { seconds }
    : { seconds, error: 'sensor.interval.outOfRange' };
}
