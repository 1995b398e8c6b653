import { type Rule, ruleFromPreset, STARTING_PRESETS } from '@valvur/contracts';

const STARTING_KINDS = STARTING_PRESETS.map((preset) => ruleFromPreset(preset, 'en').kind);

/** Whether it is like one that every company starts with, and so says nothing of what this one has set up. */
export function isStartingRule({ scope, kind }: Rule): boolean {
  return scope === 'company' && STARTING_KINDS.includes(kind);
}
