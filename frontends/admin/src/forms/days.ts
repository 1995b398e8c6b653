import { useTimeZone } from '@valvur/ui';
import { useState } from 'react';

const DAY_MS = 86_400_000;

/** As `YYYY-MM-DD`, on the user's clock. */
export function useToday(): string {
  const timeZone = useTimeZone();
  const [now] = useState(() => Date.now());
  // Swedish writes `2026-12-31`.
  return new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone }).format(now);
}

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}
