import type { RuleDetails, Scope } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export type Target = Pick<RuleDetails, 'scope' | 'sensorId' | 'gatewayId' | 'siteId'>;

/** Where a rule or a maintenance window applies. A choice made under another scope is kept, and not sent. */
export interface TargetDraft {
  scope: Scope;
  sensorId?: string;
  gatewayId?: string;
  siteId?: string;
}

export function parseTarget(draft: TargetDraft): ParsedDraft<TargetDraft, Target> {
  const { scope } = draft;
  const target: Target = { scope, sensorId: null, gatewayId: null, siteId: null };
  if (scope === 'company') return { value: target, errors: {} };
  const field = `${scope}Id` as const;
  const id = draft[field];
  return id ? { value: { ...target, [field]: id }, errors: {} } : { errors: { [field]: 'form.choose' } };
}
