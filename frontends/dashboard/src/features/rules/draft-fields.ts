import type { RuleDraft } from './rule-draft.ts';

/** What each group of the rule form's fields is given. */
export interface DraftFieldsProps {
  draft: RuleDraft;
  errorOf: (field: keyof RuleDraft) => string | undefined;
  onChange: (change: Partial<RuleDraft>) => void;
}
