import { type Language, type Scenario, ScenarioDetails } from '@valvur/contracts';
import type { ErrorId, ParsedDraft } from '@valvur/sdk/panel';
import { numberText, parseNumber } from '../../rule-editor/typed-numbers.ts';
import { parseRecipients, type RecipientDraft, recipientsError } from '../recipients/recipient-draft.ts';

export const MAX_STEPS = 5;

const MINUTES_BETWEEN_STEPS = 15;

const AfterMinutes = ScenarioDetails.shape.escalation.unwrap().element.shape.afterMinutes;

type Step = Scenario['escalation'][number];

export interface StepDraft {
  /** Keeps a step's fields with it when an earlier one is removed. */
  key: number;
  /** As typed. */
  afterMinutes: string;
  recipients: RecipientDraft[];
}

export function stepDraftsOf(steps: readonly Step[], language: Language): StepDraft[] {
  return steps.map((step, key) => ({ ...step, key, afterMinutes: numberText(step.afterMinutes, language) }));
}

export function stepAfter(last: StepDraft | undefined, language: Language): StepDraft {
  const lastMinutes = parseNumber(last?.afterMinutes ?? '', language).value ?? 0;
  const minutes = Math.floor(lastMinutes) + MINUTES_BETWEEN_STEPS;
  return { key: (last?.key ?? -1) + 1, afterMinutes: String(minutes), recipients: [] };
}

export function parseStep(draft: StepDraft, language: Language): ParsedDraft<StepDraft, Step> {
  const afterMinutes = AfterMinutes.safeParse(parseNumber(draft.afterMinutes, language).value).data;
  const recipients = parseRecipients(draft.recipients);
  if (afterMinutes && recipients?.length) return { value: { afterMinutes, recipients }, errors: {} };

  const minutesError: ErrorId | undefined = afterMinutes ? undefined : 'escalation.after.invalid';
  return { errors: { afterMinutes: minutesError, recipients: recipientsError(recipients) } };
}

/** Undefined while any step is incomplete. */
export function parseEscalation(drafts: readonly StepDraft[], language: Language): Step[] | undefined {
  const steps = drafts.flatMap((draft) => parseStep(draft, language).value ?? []);
  return steps.length === drafts.length ? steps : undefined;
}
