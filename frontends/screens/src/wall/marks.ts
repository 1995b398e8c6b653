import { CircleDashed, ClockAlert, CloudOff, type LucideIcon, OctagonAlert } from 'lucide-react';
import type { Trouble } from './model/tiles.ts';

/** Each trouble has a shape of its own, since colour never works alone. */
export const TROUBLE_ICONS: Record<Trouble, LucideIcon> = {
  alarm: OctagonAlert,
  offline: CloudOff,
  stale: ClockAlert,
  never: CircleDashed,
};
