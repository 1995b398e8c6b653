import {
  type Condition,
  type CreateRule,
  EmailAddress,
  type Language,
  MAX_HOLD_SECONDS,
  Name,
  readingKind,
  type Severity,
} from '@valvur/contracts';
import { parseDecimal } from '@valvur/ui';
import type { ErrorId, ParsedDraft } from '../../forms/useDraft.ts';

/** The rule form, as typed. */
export interface RuleDraft {
  name: string;
  gatewayId?: string;
  sensorId?: string;
  kind?: string;
  type: Condition['type'];
  limit: string;
  holdMinutes: string;
  severity: Severity;
  email: string;
}

type Parsed<Value> = { value: Value; error?: undefined } | { value?: undefined; error: ErrorId };

/** A state is 0 or 1, so "on" is above 0 and "off" is below 1. */
const STATE_LIMITS = { above: 0, below: 1 };

/** Gives the rule, or else what is wrong with each field. */
export function parseDraft(draft: RuleDraft, language: Language): ParsedDraft<RuleDraft, CreateRule> {
  const { gatewayId, sensorId, kind, type, severity } = draft;
  const name = Name.safeParse(draft.name).data;
  const to = EmailAddress.safeParse(draft.email).data;
  const limit = parseLimit(draft, language);
  const hold = parseHoldSeconds(draft.holdMinutes, language);

  if (name && to && sensorId && kind && !limit.error && !hold.error) {
    const condition = { type, value: limit.value };
    const actions = [{ type: 'email' as const, to, language }];
    return {
      value: { name, sensorId, kind, condition, forSeconds: hold.value, severity, actions },
      errors: {},
    };
  }
  return {
    errors: {
      name: name ? undefined : 'form.name.invalid',
      gatewayId: gatewayId ? undefined : 'form.choose',
      sensorId: sensorId || !gatewayId ? undefined : 'form.choose',
      kind: kind || !sensorId ? undefined : 'form.choose',
      limit: limit.error,
      holdMinutes: hold.error,
      email: to ? undefined : 'form.email.invalid',
    },
  };
}

function parseLimit({ kind = '', type, limit }: RuleDraft, language: Language): Parsed<number> {
  const { states, min, max } = readingKind(kind);
  if (states) return { value: STATE_LIMITS[type] };
  const parsed = parseDecimal(limit, language);
  if (!parsed.ok) return { error: `ui.number.${parsed.reason}` };
  const canFire = type === 'above' ? parsed.value < max : parsed.value > min;
  return canFire ? { value: parsed.value } : { error: 'rule.limit.unreachable' };
}

function parseHoldSeconds(minutes: string, language: Language): Parsed<number> {
  if (minutes.trim() === '') return { value: 0 };
  const parsed = parseDecimal(minutes, language);
  if (!parsed.ok) return { error: `ui.number.${parsed.reason}` };
  const seconds = Math.round(parsed.value * 60);
  return parsed.value >= 0 && seconds <= MAX_HOLD_SECONDS
    ? { value: seconds }
    : { error: 'rule.hold.outOfRange' };
}
