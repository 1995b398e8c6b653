import {
  type Item,
  ITEMS,
  type Line,
  lineOf,
  type PerItem,
  periodLines,
  periodsInTerm,
  totalsOf,
} from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import { addDays, daysBetween } from '../calendar/days.ts';
import { leastQuantities, renewsOn, type Standing, startOfPeriod, termEndsOn } from './standing.ts';

/** What an invoice is to say. */
export interface Charge {
  lines: Line[];
  period: { from: string; to: string };
  creditUsed: number;
}

export interface ChangeCharge extends Charge {
  creditEarned: number;
}

export function linesOfPeriod(
  { terms, extraLines }: Pick<Standing, 'terms' | 'extraLines'>,
  period: number,
): Line[] {
  const extras = period === 0 ? extraLines.map((extra) => lineOf({ charge: 'other', ...extra })) : [];
  return [...periodLines(terms, period), ...extras];
}

/** The next period, in advance. */
export function renewalCharge(standing: Standing): Charge {
  const period = standing.periodsInvoiced;
  return {
    ...lessCredit(linesOfPeriod(standing, period), standing.credit, standing),
    period: { from: startOfPeriod(standing, period), to: addDays(startOfPeriod(standing, period + 1), -1) },
  };
}

/** For the rest of the period that has been invoiced, today included. It has no lines if nothing is added. */
export function changeCharge(standing: Standing, wanted: PerItem, today: string): ChangeCharge {
  if (standing.ended) throw new DomainError('subscription_ended');
  const least = leastQuantities(standing, today);
  if (ITEMS.some((item) => wanted[item] < least[item])) {
    const held = `${least.gateway} gateways and ${least.sensor} sensors`;
    throw new DomainError('minimum_term', `It keeps at least ${held} until ${termEndsOn(standing)}`);
  }

  const lines = ITEMS.flatMap((item) => changeLines(standing, item, wanted[item], today)).filter(
    ({ amount }) => amount !== 0,
  );
  const taken = totalsOf(
    lines.filter(({ amount }) => amount < 0),
    standing.terms.discountPercent,
    0,
  );
  const creditEarned = Math.abs(taken.net);
  return {
    ...lessCredit(
      lines.filter(({ amount }) => amount > 0),
      standing.credit + creditEarned,
      standing,
    ),
    period: { from: today, to: addDays(renewsOn(standing), -1) },
    creditEarned,
  };
}

/** What is taken away has a negative quantity. Units that are bought come with maintenance until the next renewal. */
function changeLines(standing: Standing, item: Item, wanted: number, today: string): Line[] {
  const { terms, owned } = standing;
  const period = standing.periodsInvoiced - 1;
  const [from, until] = [startOfPeriod(standing, period), renewsOn(standing)];
  const share = { days: daysBetween(today < from ? from : today, until), of: daysBetween(from, until) };
  const common = { item, discounted: period < periodsInTerm(terms) };
  const before = terms.quantities[item];
  if (terms.plan !== 'purchase')
    return [
      lineOf({
        ...common,
        charge: 'rental',
        quantity: wanted - before,
        unitAmount: terms.unitAmounts[item],
        share,
      }),
    ];

  const bought = lineOf({
    ...common,
    charge: 'purchase',
    quantity: Math.max(wanted - owned[item], 0),
    unitAmount: terms.unitAmounts[item],
  });
  if (period === 0) return [bought];
  const quantity = Math.min(wanted, owned[item]) - before;
  return [
    bought,
    lineOf({ ...common, charge: 'maintenance', quantity, unitAmount: terms.maintenanceAmounts[item], share }),
  ];
}

/** Credit never takes an invoice below nothing; the rest waits for the next. */
function lessCredit(
  lines: Line[],
  credit: number,
  { terms }: Standing,
): Pick<Charge, 'lines' | 'creditUsed'> {
  const creditUsed = Math.min(credit, totalsOf(lines, terms.discountPercent, 0).net);
  if (creditUsed === 0) return { lines, creditUsed };
  return {
    lines: [...lines, lineOf({ charge: 'credit', quantity: 1, unitAmount: -creditUsed })],
    creditUsed,
  };
}
