import { type ChannelHealth, type Language, SMS_WARNING_SHARE } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { parseDecimal } from '@valvur/ui';

export interface CapDraft {
  cap: string;
}

export function parseCap(
  draft: CapDraft,
  highestCap: number,
  language: Language,
): ParsedDraft<CapDraft, number> {
  const parsed = parseDecimal(draft.cap, language);
  if (!parsed.ok) return { errors: { cap: `ui.number.${parsed.reason}` } };
  const { value } = parsed;
  // In Turkish, 1.000 is read as one. Whoever typed it meant a thousand.
  if (/[.,]/.test(draft.cap) || value < 0) return { errors: { cap: 'smsCap.notWhole' } };
  return value > highestCap ? { errors: { cap: 'smsCap.tooHigh' } } : { value, errors: {} };
}

export function capWarningOf({ used, cap }: ChannelHealth['sms']): 'reached' | 'near' | undefined {
  if (used >= cap) return 'reached';
  return used >= cap * SMS_WARNING_SHARE ? 'near' : undefined;
}
