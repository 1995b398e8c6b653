import {
  type Language,
  Name,
  QuietHours,
  type Scenario,
  type ScenarioDetails,
  SEVERITIES,
  type Severity,
  type SiteLimit,
  TimeOfDay,
} from '@valvur/contracts';
import type { ErrorId, ParsedDraft } from '@valvur/sdk/panel';
import { parseRecipients, type RecipientDraft, recipientsError } from '../recipients/recipient-draft.ts';
import { parseEscalation, type StepDraft, stepDraftsOf } from './escalation-draft.ts';

export interface ScenarioDraft {
  name: string;
  active: boolean;
  severities: Severity[];
  siteIds: SiteLimit;
  timeZone: string | undefined;
  hasQuietHours: boolean;
  quietFrom: string;
  quietTo: string;
  recipients: RecipientDraft[];
  escalation: StepDraft[];
}

/** A saved scenario, or a new one in the company's zone. */
export function scenarioDraftOf(
  saved: Scenario | undefined,
  companyZone: string | undefined,
  language: Language,
): ScenarioDraft {
  return {
    name: saved?.name ?? '',
    active: saved?.active ?? true,
    severities: saved?.severities ?? [...SEVERITIES],
    siteIds: saved?.siteIds ?? null,
    timeZone: saved?.timeZone ?? companyZone,
    hasQuietHours: Boolean(saved?.quietHours),
    quietFrom: saved?.quietHours?.from ?? '22:00',
    quietTo: saved?.quietHours?.to ?? '07:00',
    recipients: saved?.recipients ?? [],
    escalation: stepDraftsOf(saved?.escalation ?? [], language),
  };
}

export function parseScenario(
  draft: ScenarioDraft,
  language: Language,
): ParsedDraft<ScenarioDraft, ScenarioDetails> {
  const { active, severities, siteIds, timeZone, hasQuietHours, quietFrom: from, quietTo: to } = draft;
  const name = Name.safeParse(draft.name).data;
  const quietHours = hasQuietHours ? QuietHours.safeParse({ from, to }).data : null;
  const recipients = parseRecipients(draft.recipients);
  const escalation = parseEscalation(draft.escalation, language);
  const hasSite = siteIds === null || siteIds.length > 0;

  if (name && timeZone && hasSite && quietHours !== undefined && recipients?.length && escalation) {
    return {
      value: { name, active, severities, siteIds, timeZone, quietHours, recipients, escalation },
      errors: {},
    };
  }
  return {
    errors: {
      name: name ? undefined : 'form.name.invalid',
      siteIds: hasSite ? undefined : 'form.tickOne',
      timeZone: timeZone ? undefined : 'form.choose',
      quietFrom: timeError(from),
      quietTo: timeError(to) ?? (from === to ? 'scenario.quiet.same' : undefined),
      recipients: recipientsError(recipients),
      escalation: escalation ? undefined : 'escalation.incomplete',
    },
  };
}

function timeError(time: string): ErrorId | undefined {
  return TimeOfDay.safeParse(time).success ? undefined : 'ui.window.noTime';
}
