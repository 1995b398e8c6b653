import type { RuleFault } from '@valvur/contracts';
import { ApiError } from '@valvur/sdk';
import { type ErrorId, errorMessageOf } from '@valvur/sdk/panel';
import type { ZodError } from 'zod';
import type { ActionDraft } from './action-draft.ts';
import type { ConditionType } from './condition-draft.ts';
import type { RuleDraft } from './rule-draft.ts';

export type RuleField = keyof RuleDraft | `actions.${number}`;
export type RuleErrors = Partial<Record<RuleField, ErrorId>>;

const FIELDS = new Map<string, RuleField>([
  ['name', 'name'],
  ['scope', 'scope'],
  ['sensorId', 'sensorId'],
  ['gatewayId', 'gatewayId'],
  ['siteId', 'siteId'],
  ['kind', 'kind'],
  ['condition.type', 'type'],
  ['condition.value', 'limit'],
  ['condition.min', 'min'],
  ['condition.max', 'max'],
  ['condition.change', 'change'],
  ['condition.seconds', 'minutes'],
  ['forSeconds', 'holdMinutes'],
  ['hysteresis', 'hysteresis'],
  ['remindEveryMinutes', 'remindMinutes'],
]);

/** The form's field for a path in the API's rule. */
function fieldAt(path: string): RuleField | undefined {
  const [first, place] = path.split('.');
  if (first === 'actions' && place) return `actions.${Number(place)}`;
  return first === 'schedule' ? first : FIELDS.get(path);
}

/** What the contract refuses, in the form's words. */
export function outOfRangeErrors(error: ZodError | undefined, type: ConditionType): RuleErrors {
  const messages: RuleErrors = {
    name: 'form.name.invalid',
    change: 'rule.change.outOfRange',
    minutes: type === 'rate' ? 'rule.within.outOfRange' : 'rule.period.outOfRange',
    holdMinutes: 'rule.hold.outOfRange',
    hysteresis: 'rule.hysteresis.outOfRange',
    remindMinutes: 'rule.remind.outOfRange',
    schedule: 'ui.window.noDay',
  };
  const fields = error?.issues.flatMap(({ path }) => fieldAt(path.join('.')) ?? []) ?? [];
  return Object.fromEntries(fields.map((field) => [field, messages[field] ?? 'refused.value']));
}

export function faultErrors(faults: readonly RuleFault[]): RuleErrors {
  const errors: RuleErrors = {};
  for (const { path, code } of faults) errors[fieldAt(path) ?? 'type'] = `fault.${code}`;
  return errors;
}

const FIELD_BY_CODE = new Map<string, RuleField>([
  ['kind_not_reported', 'kind'],
  ['sensor_not_found', 'sensorId'],
  ['gateway_not_found', 'gatewayId'],
  ['site_not_found', 'siteId'],
]);

/** What only the server could know. Its own words are English, so each field has a message here. */
export function refusedErrors(error: Error | null, actions: readonly ActionDraft[]): RuleErrors {
  if (!(error instanceof ApiError)) return {};
  const named = FIELD_BY_CODE.get(error.code);
  if (named && error.fieldErrors.length === 0) return { [named]: errorMessageOf(error) };

  const messages: RuleErrors = {
    kind: 'error.kindNotReported',
    sensorId: 'error.sensorNotFound',
    gatewayId: 'gateway.notFound.title',
    siteId: 'error.siteNotFound',
    ...Object.fromEntries(actions.map(({ type }, place) => [`actions.${place}`, refusalOf(type)])),
  };
  const fields = error.fieldErrors.flatMap(({ path }) => fieldAt(path) ?? []);
  return Object.fromEntries(fields.map((field) => [field, messages[field] ?? 'refused.value']));
}

function refusalOf(type: ActionDraft['type']): ErrorId {
  if (type === 'sms') return 'refused.sms';
  return type === 'switch' ? 'refused.switch' : 'refused.recipient';
}
