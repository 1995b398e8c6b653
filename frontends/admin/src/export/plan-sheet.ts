import { PLAN_NAMES } from '@valvur/contracts';
import type { Wanted } from '../lists/PlanCell.tsx';
import type { Sheet } from './sheet.ts';

/** The columns that requests, offers and subscriptions share. */
export function planSheet<Source>(termsOf: (source: Source) => Wanted): Sheet<Source> {
  return {
    'subscription.plan': (source, intl) =>
      PLAN_NAMES[termsOf(source).plan][intl.locale.startsWith('tr') ? 'tr' : 'en'],
    'billing.item.gateway': (source) => termsOf(source).quantities.gateway,
    'billing.item.sensor': (source) => termsOf(source).quantities.sensor,
    'list.currency': (source) => termsOf(source).currency,
  };
}
