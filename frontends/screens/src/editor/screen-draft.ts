import { type Language, type Screen, ScreenDetails } from '@valvur/contracts';
import { parseByContract, type ParsedDraft } from '@valvur/sdk/panel';

export type ChosenSensor = Screen['sensors'][number];

export interface ScreenDraft extends Omit<ScreenDetails, 'sensorIds'> {
  sensors: ChosenSensor[];
}

export function emptyDraft(language: Language): ScreenDraft {
  return { name: '', location: '', language, sound: false, sensors: [] };
}

export function draftOf({ name, location, language, sound, sensorIds, sensors }: Screen): ScreenDraft {
  const ordered = sensorIds.flatMap((sensorId) => sensors.find(({ id }) => id === sensorId) ?? []);
  return { name, location, language, sound, sensors: ordered };
}

export function detailsOf({ sensors, ...fields }: ScreenDraft): ScreenDetails {
  return { ...fields, sensorIds: sensors.map(({ id }) => id) };
}

export function isSameDraft(a: ScreenDraft, b: ScreenDraft): boolean {
  return JSON.stringify(detailsOf(a)) === JSON.stringify(detailsOf(b));
}

export function parseScreen(draft: ScreenDraft): ParsedDraft<ScreenDraft, ScreenDetails> {
  return {
    ...parseByContract(ScreenDetails, detailsOf(draft)),
    errors: draft.sensors.length === 0 ? { sensors: 'screen.sensors.none' } : {},
  };
}

/** Past either end, nothing moves. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const item = items[from];
  if (item === undefined || to < 0 || to >= items.length) return [...items];
  return items.toSpliced(from, 1).toSpliced(to, 0, item);
}
