import { type MaintenanceDetails, Name, WeeklyWindow } from '@valvur/contracts';
import type { ErrorId, ParsedDraft } from '@valvur/sdk/panel';
import { instantOf } from '@valvur/ui';
import { parseTarget, type TargetDraft } from '../rules/target-draft.ts';

const HOUR_MS = 3_600_000;
const HOURS = { hour: 1, fourHours: 4, day: 24 };

export const ENDINGS = ['hour', 'fourHours', 'day', 'atTime', 'byHand'] as const;

export interface MaintenanceDraft extends TargetDraft {
  name: string;
  start: 'now' | 'atTime';
  startDay?: string;
  startTime: string;
  end: (typeof ENDINGS)[number];
  endDay?: string;
  endTime: string;
  weekly: WeeklyWindow | null;
  silencesSafety: boolean;
}

export const BLANK_MAINTENANCE: MaintenanceDraft = {
  name: '',
  scope: 'gateway',
  start: 'now',
  startTime: '08:00',
  end: 'hour',
  endTime: '18:00',
  weekly: null,
  silencesSafety: false,
};

/** Days and times are on the clock of whoever typed them. */
export function parseMaintenance(
  draft: MaintenanceDraft,
  { now, timeZone }: { now: number; timeZone: string },
): ParsedDraft<MaintenanceDraft, MaintenanceDetails> {
  const { start, end, weekly, silencesSafety } = draft;
  const name = Name.safeParse(draft.name).data;
  const target = parseTarget(draft);
  const msOf = (day: string | undefined, time: string): number | undefined =>
    day && time ? instantOf(day, time, timeZone) : undefined;

  const startMs = start === 'now' ? now : msOf(draft.startDay, draft.startTime);
  const opensMs = Math.max(now, startMs ?? now);
  // Null is never, and undefined is unfinished.
  let endMs: number | null | undefined = null;
  if (end === 'atTime') endMs = msOf(draft.endDay, draft.endTime);
  else if (end !== 'byHand') endMs = opensMs + HOURS[end] * HOUR_MS;

  const errors: ParsedDraft<MaintenanceDraft, never>['errors'] = {
    ...target.errors,
    name: name ? undefined : 'form.name.invalid',
    startDay: startMs === undefined ? 'maintenance.noMoment' : undefined,
    endDay: endError(endMs, opensMs),
    weekly: weekly && !WeeklyWindow.safeParse(weekly).success ? 'ui.window.noDay' : undefined,
  };
  if (!name || !target.value || Object.values(errors).some(Boolean)) return { errors };

  const startsAt = opensMs > now ? new Date(opensMs).toISOString() : undefined;
  const endsAt = endMs ? new Date(endMs).toISOString() : null;
  return { value: { ...target.value, name, startsAt, endsAt, weekly, silencesSafety }, errors: {} };
}

function endError(endMs: number | null | undefined, opensMs: number): ErrorId | undefined {
  if (endMs === undefined) return 'maintenance.noMoment';
  return endMs !== null && endMs <= opensMs ? 'maintenance.endsTooSoon' : undefined;
}
