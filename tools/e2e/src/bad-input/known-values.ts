import { z } from 'zod';
import type { Dice } from './dice.ts';
import type { Operation } from './operations.ts';

const Thing = z.object({ id: z.string() });
const Listing = z.object({ items: z.array(z.unknown()), nextCursor: z.string().nullish() });

/** Values that the product will recognise, which take a request past its 404s. */
export class KnownValues {
  /** By a field's name, by `<operation>.<field>`, or for ids by their collection's name, such as `rules`. */
  private readonly values = new Map<string, unknown[]>();
  private readonly spared: readonly string[];

  /** `spared` are the ids of the callers themselves, whom no request may ban or remove. */
  constructor(spared: readonly string[]) {
    this.spared = spared;
  }

  set(values: Record<string, unknown[]>): void {
    for (const [name, list] of Object.entries(values)) this.values.set(name, list);
  }

  learnFrom(operation: Operation, reply: unknown): void {
    const listing = Listing.safeParse(reply).data;
    if (listing?.nextCursor) this.values.set(`${operation.id}.cursor`, [listing.nextCursor]);

    const collection = operation.path.split('/').at(-1) ?? '';
    const ids = (listing?.items ?? [reply]).flatMap((item) => Thing.safeParse(item).data?.id ?? []);
    const all = new Set([...(this.values.get(collection) ?? []), ...ids]);
    for (const id of this.spared) if (ids.includes(id)) all.delete(id);
    this.values.set(collection, [...all]);
  }

  /** `pointer` leads to a field of a draft, as `/body/series/0/sensorId` does. */
  forField(operation: Operation, pointer: string, dice: Dice): unknown {
    const field = fieldAt(pointer);
    const collection =
      pointer === '/path/id'
        ? /([\w-]+)\/\{id\}/.exec(operation.path)?.[1]
        : /^(\w+)Ids?$/.exec(field)?.[1]?.concat('s');
    return this.pick(`${operation.id}.${field}`, dice) ?? this.pick(collection ?? field, dice);
  }

  /** The first has the most data behind it, so it comes up most. */
  pick(name: string, dice: Dice): unknown {
    const list = this.values.get(name) ?? [];
    return dice.oneIn(2) ? list[0] : dice.pick(list);
  }
}

/** A list's items go by the list's name. */
export function fieldAt(pointer: string): string {
  return pointer.split('/').findLast((part) => !/^\d+$/.test(part)) ?? '';
}
