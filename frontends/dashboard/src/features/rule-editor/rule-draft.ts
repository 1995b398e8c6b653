import {
  faultsOf,
  HYSTERESIS_CONDITIONS,
  type Language,
  type PresetName,
  RuleDetails,
  ruleFromPreset,
  type Severity,
  type WeeklyWindow,
  judgesAlike,
} from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import type { RuleStart } from '../rules/rule-links.ts';
import { parseTarget, type TargetDraft } from '../rules/target-draft.ts';
import { type ActionDraft, parseAction } from './action-draft.ts';
import {
  BLANK_CONDITION,
  type ConditionDraft,
  conditionDraftOf,
  conditionTypesFor,
  parseCondition,
} from './condition-draft.ts';
import { suggestHysteresis } from './hysteresis.ts';
import { faultErrors, outOfRangeErrors, type RuleErrors } from './rule-errors.ts';
import { minutesText, numberText, parseNumber, parseSeconds } from './typed-numbers.ts';

/** The rule form, as typed. */
export interface RuleDraft extends TargetDraft, ConditionDraft {
  name: string;
  active: boolean;
  kind?: string;
  holdMinutes: string;
  /** Undefined until it is typed in, and the suggestion counts. */
  hysteresis: string | undefined;
  severity: Severity;
  schedule: WeeklyWindow | null;
  remindMinutes: string;
  actions: ActionDraft[];
}

export function blankDraft(start: RuleStart, actions: ActionDraft[]): RuleDraft {
  return {
    ...BLANK_CONDITION,
    ...start,
    scope: start.gatewayId && !start.sensorId ? 'gateway' : 'sensor',
    type: conditionTypesFor(start.kind)[0],
    name: '',
    active: true,
    holdMinutes: '',
    hysteresis: undefined,
    severity: 'warning',
    schedule: null,
    remindMinutes: '30',
    actions,
  };
}

export function draftOf(rule: RuleDetails, language: Language): RuleDraft {
  const { name, active, scope, severity, schedule, actions, forSeconds, remindEveryMinutes } = rule;
  return {
    ...conditionDraftOf(rule.condition, language),
    name,
    active,
    scope,
    sensorId: rule.sensorId ?? undefined,
    gatewayId: rule.gatewayId ?? undefined,
    siteId: rule.siteId ?? undefined,
    kind: rule.kind ?? undefined,
    holdMinutes: forSeconds === 0 ? '' : minutesText(forSeconds, language),
    hysteresis: numberText(rule.hysteresis, language),
    severity,
    schedule,
    remindMinutes: remindEveryMinutes === null ? '' : String(remindEveryMinutes),
    actions,
  };
}

/** A preset says what to look for. Where, and whom to tell, stay as they were chosen. */
export function withPreset(draft: RuleDraft, preset: PresetName, language: Language): RuleDraft {
  const { sensorId, gatewayId, siteId, actions } = draft;
  const filled = draftOf(ruleFromPreset(preset, language), language);
  const scope = filled.type === 'offline' && draft.scope === 'sensor' ? 'gateway' : draft.scope;
  return { ...filled, scope, sensorId, gatewayId, siteId, actions };
}

/** Keeps the condition if the new kind can have it. */
export function withKind({ type }: RuleDraft, kind: string | undefined): Partial<RuleDraft> {
  const types = conditionTypesFor(kind);
  return { kind, type: kind === undefined || types.includes(type) ? type : types[0] };
}

/** As typed, or else as suggested. */
export function hysteresisText(draft: RuleDraft, language: Language): string {
  if (draft.hysteresis !== undefined) return draft.hysteresis;
  const condition = parseCondition(draft, language).value;
  return draft.kind && condition ? numberText(suggestHysteresis(draft.kind, condition), language) : '';
}

/** Gives the rule, or else what is wrong with each field. */
export function parseRule(
  draft: RuleDraft,
  language: Language,
): ParsedDraft<RuleDraft, RuleDetails> & { errors: RuleErrors } {
  const { name, active, severity, schedule, type } = draft;
  const target = parseTarget(draft);
  const condition = parseCondition(draft, language);
  const kind = type === 'offline' ? null : draft.kind;
  const hold = parseSeconds(draft.holdMinutes.trim() || '0', language);
  const margin = HYSTERESIS_CONDITIONS.includes(type) ? hysteresisText(draft, language) : '';
  const hysteresis = parseNumber(margin.trim() || '0', language);
  const reminder = draft.remindMinutes.trim() ? parseNumber(draft.remindMinutes, language) : undefined;
  const actions = draft.actions.map(parseAction);

  const checked = RuleDetails.safeParse({
    ...target.value,
    name,
    active,
    kind,
    condition: condition.value,
    forSeconds: hold.value,
    hysteresis: hysteresis.value,
    severity,
    schedule,
    remindEveryMinutes: reminder?.value ?? null,
    actions: actions.flatMap(({ value }) => value ?? []),
  });
  const unreadable: RuleErrors = {
    ...target.errors,
    ...condition.errors,
    kind: kind === undefined ? 'form.choose' : undefined,
    holdMinutes: hold.error,
    hysteresis: hysteresis.error,
    remindMinutes: reminder?.error,
    ...Object.fromEntries(actions.map(({ error }, place) => [`actions.${place}`, error])),
  };
  const errors: RuleErrors = {
    ...outOfRangeErrors(checked.error, type),
    ...Object.fromEntries(Object.entries(unreadable).filter(([, error]) => error)),
  };
  if (!checked.success || Object.keys(errors).length > 0) return { errors };

  const faults = faultsOf(checked.data);
  if (faults.length === 0) return { value: checked.data, errors: {} };
  return { errors: faultErrors(faults) };
}

/** The rule so far, for its sentence and back-test, which need no name and leave out an unfinished action. */
export function previewOf(draft: RuleDraft, language: Language): ReturnType<typeof parseRule> {
  const actions = draft.actions.filter((action) => parseAction(action).value);
  return parseRule({ ...draft, name: 'Back-test', active: true, actions }, language);
}

/** Whether saving the change would close the rule's open alarms. */
export function closesAlarms(saved: RuleDetails, changed: RuleDetails): boolean {
  return !changed.active || !judgesAlike(saved, changed);
}
