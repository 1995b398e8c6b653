import {
  MAX_DESCRIPTION_LENGTH,
  MAX_HOLD_SECONDS,
  MAX_HOURLY_DAYS,
  MAX_INTERVAL_SECONDS,
  MAX_NAME_LENGTH,
  MAX_REPORT_DAYS,
  MAX_RETENTION_DAYS,
  MIN_INTERVAL_SECONDS,
  MIN_RETENTION_DAYS,
} from '@valvur/contracts';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../message-id.ts';

const LIMITS_IN_ERRORS = {
  max: MAX_NAME_LENGTH,
  maxMinutes: MAX_HOLD_SECONDS / 60,
  maxDescription: MAX_DESCRIPTION_LENGTH,
  minInterval: MIN_INTERVAL_SECONDS,
  maxInterval: MAX_INTERVAL_SECONDS,
  maxIntervalDays: MAX_INTERVAL_SECONDS / 86_400,
  minRetention: MIN_RETENTION_DAYS,
  maxRetention: MAX_RETENTION_DAYS,
  maxReportDays: MAX_REPORT_DAYS,
  maxHourlyDays: MAX_HOURLY_DAYS,
};

export type ErrorId = MessageId;

/** What is wrong with a value, and the limit that it is past. */
export interface Fault {
  id: ErrorId;
  limit?: number;
}

/** What a form means, or else what is wrong with each field. */
export interface ParsedDraft<Draft, Value> {
  value?: Value;
  errors: Partial<Record<keyof Draft, ErrorId>>;
  /** From `parseByContract`, by their path in the request, such as `texts.tr.title`. */
  faults?: Record<string, Fault>;
}

/** What a group of a form's fields is given. */
export interface DraftFields<Draft> {
  draft: Draft;
  /** Nothing until the form has been submitted once. */
  errorOf: (field: keyof Draft) => string | undefined;
  change: (fields: Partial<Draft>) => void;
}

export interface DraftForm<Draft, Value> extends DraftFields<Draft> {
  /** Like `errorOf`, for one of the `faults`. */
  errorAt: (path: string) => string | undefined;
  /** Like `change`, for a nested draft. */
  update: (next: (current: Draft) => Draft) => void;
  /** Starts again from this draft, with no errors showing. */
  reset: (draft: Draft) => void;
  /** Like `errorOf`, for an error that is not keyed by a field of the draft, or that the server found. */
  wordError: (id: ErrorId | undefined) => string | undefined;
  /** Sends the form's value if it has one, and shows its errors from now on. */
  submit: (send: (value: Value) => void) => void;
}

/** A form as it is typed. `parse` is pure, so a form's rules are tested without a browser. */
export function useDraft<Draft extends object, Value>(
  initial: NoInfer<Draft>,
  parse: (draft: Draft) => ParsedDraft<Draft, Value>,
): DraftForm<Draft, Value> {
  const intl = useIntl();
  const [draft, setDraft] = useState(initial);
  const [showErrors, setShowErrors] = useState(false);
  const { value, errors, faults } = parse(draft);

  function wordError(id: ErrorId | undefined): string | undefined {
    return showErrors && id ? intl.formatMessage({ id }, LIMITS_IN_ERRORS) : undefined;
  }

  return {
    draft,
    change: (fields) => setDraft((current) => ({ ...current, ...fields })),
    errorOf: (field) => wordError(errors[field]),
    errorAt: (path) => {
      const fault = showErrors ? faults?.[path] : undefined;
      return fault && intl.formatMessage({ id: fault.id }, { limit: fault.limit });
    },
    update: setDraft,
    reset: (next) => {
      setDraft(next);
      setShowErrors(false);
    },
    wordError,
    submit: (send) => {
      setShowErrors(true);
      if (value !== undefined) send(value);
    },
  };
}
