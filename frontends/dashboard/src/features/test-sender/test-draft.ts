import { type Language, readingKind, type SendTestReading } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { parseDecimal } from '@valvur/ui';

export interface TestDraft {
  sensorId?: string;
  kind?: string;
  /** As typed; `0` or `1` for a state. */
  value: string;
}

export function parseTest(draft: TestDraft, language: Language): ParsedDraft<TestDraft, SendTestReading> {
  const { sensorId, kind } = draft;
  if (!sensorId) return { errors: { sensorId: 'form.choose' } };
  if (!kind) return { errors: { kind: 'form.choose' } };

  const { states, min, max } = readingKind(kind);
  const parsed = parseDecimal(draft.value, language);
  if (!parsed.ok) return { errors: { value: states ? 'form.choose' : `ui.number.${parsed.reason}` } };
  if (parsed.value < min || parsed.value > max) return { errors: { value: 'sender.impossible' } };
  return { value: { sensorId, kind, value: parsed.value }, errors: {} };
}
