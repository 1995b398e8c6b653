import { generateSync, type JsonSchema } from 'json-schema-faker';
import { z } from 'zod';
import { Dice } from './dice.ts';
import { fieldAt, type KnownValues } from './known-values.ts';
import type { Draft, Operation } from './operations.ts';

/** The same recipe gives the same draft, but for names and addresses, which must not be taken already. */
export interface Recipe {
  seed: number;
  /** The share of the optional fields to fill in. */
  optionals: number;
  /** Puts some values at the very ends of what the schema allows. */
  atEdges?: boolean;
  /** Takes the operation's sample body, if it has one, in place of a generated one. */
  fromSample?: boolean;
}

const Field = z.object({
  type: z.unknown().optional(),
  format: z.string().optional(),
  pattern: z.string().optional(),
  enum: z.unknown().optional(),
  const: z.unknown().optional(),
  maxLength: z.number().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  maxItems: z.number().optional(),
});
type Field = z.infer<typeof Field>;

/** Such as a rule's action, whose `type` says what its `id` is of. */
const Reference = z.looseObject({ type: z.string(), id: z.string() });

const DAY_FIELD = /^(from|to|valid(From|Until)|\w+On)$/;
const DAY_MS = 24 * 60 * 60 * 1000;
const EDGE_INSTANTS = ['0001-01-01T00:00:00Z', '1969-12-31T23:59:59Z', '9999-12-31T23:59:59.999Z'];
const EDGE_DAYS = ['2000-01-01', '2028-02-29', '2999-12-31'];
const FILLERS = ['x', 'İ', 'ş ', '%', '\\', '語'];

/** Generates requests that fit an operation's schema. */
export class ValidDrafts {
  private serial = 0;
  private readonly known: KnownValues;
  private readonly samples: Record<string, unknown>;

  /** `samples` are bodies by operation: files, and JSON whose fields must agree in ways that no schema tells. */
  constructor(known: KnownValues, samples: Record<string, unknown>) {
    this.known = known;
    this.samples = samples;
  }

  make(operation: Operation, { seed, optionals, atEdges, fromSample }: Recipe): Draft {
    const dice = new Dice(seed);
    const draft = generateSync(operation.schema as JsonSchema, {
      seed,
      optionalsProbability: optionals,
      maxDepth: 12,
      maxItems: 2,
      outputTransform: (value, schema, pointer) => {
        const field = Field.safeParse(schema).data;
        if (!field || value === null || field.enum || field.const !== undefined) return value;
        // An Idempotency-Key at its edge would be the same each time, and refused as used.
        const takesEdge = atEdges && !pointer.startsWith('/header') && dice.oneIn(3);
        const edge = takesEdge ? edgeOf(field, pointer, value, dice) : undefined;
        return (
          this.knownFor(operation, pointer, value, dice) ?? edge ?? this.plain(field, pointer, value, dice)
        );
      },
    }) as Draft;

    const sample = this.samples[operation.id];
    const takesSample = sample !== undefined && (fromSample === true || draft.body === undefined);
    return takesSample ? { ...draft, body: sample } : draft;
  }

  private knownFor(operation: Operation, pointer: string, value: unknown, dice: Dice): unknown {
    if (typeof value !== 'object') return this.known.forField(operation, pointer, dice);
    const reference = Reference.safeParse(value).data;
    return reference && { ...reference, id: this.known.pick(`${reference.type}s`, dice) ?? reference.id };
  }

  /** What a person would put there. A schema does not say that `email` is an address. */
  private plain(field: Field, pointer: string, value: unknown, dice: Dice): unknown {
    const name = fieldAt(pointer);
    if (name === 'limit') return dice.pick([1, 2, 100]);
    if (name === 'cursor') return '';
    if (typeof value === 'number')
      return Math.min(field.maximum ?? Infinity, Math.max(field.minimum ?? 1, 1 + (dice.roll() % 30)));
    if (typeof value !== 'string') return value;

    const serial = ++this.serial;
    const days = /^(from|start|paid)/.test(name) ? 0 : 2;
    const soon = new Date(Date.now() + days * DAY_MS - 60_000).toISOString();
    if (field.format === 'date-time') return soon;
    if (isDay(field, name)) return soon.slice(0, 10);
    if (/email$/i.test(name) || (name === 'to' && !field.pattern)) return `sample-${serial}@clinic.example`;
    if (/phone$/i.test(name)) return `+90555${String(serial).padStart(7, '0')}`;
    if (field.pattern || field.format) return value;
    return `Sample ${serial}`.padEnd(name === 'message' ? 20 : 0, '.').slice(-(field.maxLength ?? 100));
  }
}

function isDay({ pattern = '' }: Field, name: string): boolean {
  return DAY_FIELD.test(name) && (pattern === '^2' || pattern.includes('-02-29'));
}

function edgeOf(field: Field, pointer: string, value: unknown, dice: Dice): unknown {
  if (Array.isArray(value)) {
    const length = Math.min(field.maxItems ?? 100, 1000);
    return value.length > 0 ? Array.from({ length }, () => dice.pick<unknown>(value)) : undefined;
  }
  if (typeof value === 'number') {
    const largest = field.type === 'integer' ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
    return dice.pick([field.minimum ?? -largest, field.maximum ?? largest]);
  }
  if (typeof value !== 'string') return undefined;
  if (field.format === 'date-time') return dice.pick(EDGE_INSTANTS);
  if (isDay(field, fieldAt(pointer))) return dice.pick(EDGE_DAYS);
  if (field.format || field.pattern) return undefined;
  return ''.padEnd(dice.pick([0, 1, field.maxLength ?? 5000]), dice.pick(FILLERS));
}
