import { DEFAULT_TIME_ZONE } from '@valvur/contracts';
import { useState } from 'react';

const DAY_MS = 86_400_000;

/** Swedish writes `2026-12-31`. */
const BILLING_DAY = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone: DEFAULT_TIME_ZONE });

/** As `YYYY-MM-DD`. Billing counts days in its own zone, so the user's today could be refused as past. */
export function useToday(): string {
  const [today] = useState(() => BILLING_DAY.format(Date.now()));
  return today;
}

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}
