import { Calibration, type Language, readingKind, type Sensor, ZONE_STATUS } from '@valvur/contracts';
import type { ErrorId, ParsedDraft } from '@valvur/sdk/panel';
import { sortKinds } from '@valvur/sdk/sensors';
import { parseDecimal } from '@valvur/ui';

const UNCORRECTED = { scale: 1, offset: 0 };

type Correction = Pick<Calibration, 'scale' | 'offset'>;

export interface CalibrationDraft {
  kind: string;
  scale: string;
  offset: string;
}

/** States and bit fields have no scale. */
export function correctableKinds({ kinds }: Pick<Sensor, 'kinds'>): string[] {
  return sortKinds(kinds.filter((kind) => !readingKind(kind).states && kind !== ZONE_STATUS));
}

export function correctionOf(calibrations: readonly Calibration[], kind: string): Correction {
  return calibrations.find((each) => each.kind === kind) ?? UNCORRECTED;
}

export function calibrationDraftOf(
  calibrations: readonly Calibration[],
  kind: string,
  language: Language,
): CalibrationDraft {
  // With the language's own decimal mark, `1,125` is never taken for thousands.
  const numbers = new Intl.NumberFormat(language, { useGrouping: false, maximumFractionDigits: 20 });
  const { scale, offset } = correctionOf(calibrations, kind);
  return { kind, scale: numbers.format(scale), offset: numbers.format(offset) };
}

export function parseCalibration(
  draft: CalibrationDraft,
  language: Language,
): ParsedDraft<CalibrationDraft, Calibration> {
  function read(field: keyof Correction): { value: number; error?: ErrorId } {
    if (draft[field].trim() === '') return { value: UNCORRECTED[field] };
    const parsed = parseDecimal(draft[field], language);
    if (!parsed.ok) return { value: NaN, error: `ui.number.${parsed.reason}` };
    const isAllowed = Calibration.shape[field].safeParse(parsed.value).success;
    return { value: parsed.value, error: isAllowed ? undefined : `calibration.${field}.invalid` };
  }

  const [scale, offset] = [read('scale'), read('offset')];
  if (scale.error || offset.error) return { errors: { scale: scale.error, offset: offset.error } };
  return { value: { kind: draft.kind, scale: scale.value, offset: offset.value }, errors: {} };
}

/** The whole list that the API takes. A correction that changes nothing is left out. */
export function withCalibration(calibrations: readonly Calibration[], changed: Calibration): Calibration[] {
  return [...calibrations.filter(({ kind }) => kind !== changed.kind), changed]
    .filter(({ scale, offset }) => scale !== UNCORRECTED.scale || offset !== UNCORRECTED.offset)
    .map(({ kind, scale, offset }) => ({ kind, scale, offset }));
}

/** A stored value already has the present correction in it, which must be undone first. */
export function previewOf(
  stored: number,
  present: Correction,
  next: Correction,
): { sent: number; corrected: number } {
  const sent = (stored - present.offset) / present.scale;
  return { sent, corrected: sent * next.scale + next.offset };
}
