import { type Language, MAX_RETENTION_DAYS, MIN_RETENTION_DAYS } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { parseDecimal } from '@valvur/ui';

export interface RetentionDraft {
  days: string;
}

export function parseRetention(
  { days }: RetentionDraft,
  language: Language,
): ParsedDraft<RetentionDraft, number> {
  const parsed = parseDecimal(days, language);
  if (!parsed.ok) return { errors: { days: `ui.number.${parsed.reason}` } };
  const { value } = parsed;
  const isAllowed = Number.isInteger(value) && value >= MIN_RETENTION_DAYS && value <= MAX_RETENTION_DAYS;
  return isAllowed ? { value, errors: {} } : { errors: { days: 'retention.days.outOfRange' } };
}
