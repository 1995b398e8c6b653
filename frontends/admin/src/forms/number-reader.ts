import { type Item, type PerItem, UnitAmount } from '@valvur/contracts';
import { type ErrorId, parseByContract, type ParsedDraft, parseMoney } from '@valvur/sdk/panel';
import type { z } from 'zod';

type Faults = NonNullable<ParsedDraft<object, unknown>['faults']>;

const PERCENT = /^\d+(?:[.,]\d{0,2})?$/;
/** Stands in for a refused number, so that the contract still checks the rest of the form. */
const STAND_IN = 1;

/** Reads a form's numbers as they are typed, and keeps what is wrong with each by its path in the request. */
export class NumberReader {
  readonly #faults: Faults = {};

  /** In minor units. The contract's own limits are in those, so they could not be shown. */
  money(path: string, text: string, { least = 0, most = UnitAmount.maxValue ?? Infinity } = {}): number {
    const amount = parseMoney(text);
    if (amount === undefined) return this.#refuse(path, { id: 'fault.money' });
    if (amount < least) return this.#refuse(path, { id: 'fault.tooSmall', limit: least / 100 });
    if (amount > most) return this.#refuse(path, { id: 'fault.tooBig', limit: most / 100 });
    return amount;
  }

  moneyPerItem(path: string, texts: Record<Item, string>): PerItem {
    return {
      gateway: this.money(`${path}.gateway`, texts.gateway),
      sensor: this.money(`${path}.sensor`, texts.sensor),
    };
  }

  whole(path: string, text: string): number {
    return /^\d{1,15}$/.test(text.trim()) ? Number(text) : this.#refuse(path, { id: 'fault.wholeNumber' });
  }

  percent(path: string, text: string): number {
    const bare = text.replace('%', '').trim();
    return PERCENT.test(bare) ? Number(bare.replace(',', '.')) : this.#refuse(path, { id: 'fault.percent' });
  }

  day(path: string, day: string | undefined, earliest = ''): string {
    if (!day) this.refuse(path, 'fault.empty');
    else if (day < earliest) this.refuse(path, 'fault.pastDay');
    return day ?? '';
  }

  /** For a rule of the form's own. */
  refuse(path: string, id: ErrorId): void {
    this.#refuse(path, { id });
  }

  /** Like `parseByContract`, with the faults that reading has found. */
  parse<Draft, Schema extends z.ZodType>(
    schema: Schema,
    request: z.input<Schema>,
  ): ParsedDraft<Draft, z.output<Schema>> {
    const { value, faults } = parseByContract<Draft, Schema>(schema, request);
    const isSound = Object.keys(this.#faults).length === 0;
    return { value: isSound ? value : undefined, errors: {}, faults: { ...faults, ...this.#faults } };
  }

  #refuse(path: string, fault: Faults[string]): number {
    this.#faults[path] = fault;
    return STAND_IN;
  }
}
