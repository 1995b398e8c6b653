import type { z } from 'zod';

export type Schema = z.core.JSONSchema.BaseSchema;

/** Finds the schema that a `$ref` names, in the document that it stands in. */
type Resolve = (schema: Schema) => Schema;

/** One side of a comparison. */
export interface Version {
  schema: Schema;
  resolve: Resolve;
}

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const EXACT_RULES = ['format', 'pattern', 'multipleOf'] as const;

/**
 * `sent`: a caller's old input must still be accepted. `received`: what an old reader counts on must still be there,
 * though a list of values may grow. `stored`: both, for what is written by one release and read by another.
 */
export type Use = 'sent' | 'received' | 'stored';

/** How `now` breaks a program that was written against `before`. */
export function schemaBreaks(before: Version, now: Version, use: Use, path: string): string[] {
  const seen = new Map<Schema, Set<Schema>>();

  function compare(oldRef: Schema, newRef: Schema, at: string): string[] {
    const [old, fresh] = [before.resolve(oldRef), now.resolve(newRef)];
    // A schema that contains itself.
    if (seen.get(old)?.has(fresh)) return [];
    seen.set(old, (seen.get(old) ?? new Set<Schema>()).add(fresh));
    try {
      const [oldForms, newForms] = [formsOf(old), formsOf(fresh)];
      if (oldForms.length > 1 || newForms.length > 1) return compareForms(oldForms, newForms, at);
      return [...ownBreaks(old, fresh, use, at), ...innerBreaks(old, fresh, at)];
    } finally {
      seen.get(old)?.delete(fresh);
    }
  }

  /** Each old form must live on. A new form is like a new value in a list, unless it is null. */
  function compareForms(oldForms: Schema[], newForms: Schema[], at: string): string[] {
    const isNull = ({ type }: Schema): boolean => type === 'null';
    const breaks = oldForms
      .filter((old) => use !== 'received' || !isNull(old))
      .flatMap(
        (old) =>
          newForms.map((fresh) => compare(old, fresh, at)).toSorted((a, b) => a.length - b.length)[0] ?? [],
      );
    const gainsNull = use !== 'sent' && newForms.some(isNull) && !oldForms.some(isNull);
    return gainsNull ? [...breaks, `${at} may now be null`] : breaks;
  }

  function innerBreaks(old: Schema, fresh: Schema, at: string): string[] {
    const breaks: string[] = [];
    const descend = (inOld: unknown, inNew: unknown, where: string): void => {
      if (isSchema(inOld) && isSchema(inNew)) breaks.push(...compare(inOld, inNew, where));
    };
    for (const [name, property] of Object.entries(old.properties ?? {})) {
      if (!fresh.properties?.[name]) breaks.push(`${at}.${name} is gone`);
      descend(property, fresh.properties?.[name], `${at}.${name}`);
    }
    descend(old.items, fresh.items, `${at}[]`);
    descend(old.additionalProperties, fresh.additionalProperties, `${at}.*`);
    for (const [index, item] of (old.prefixItems ?? []).entries())
      descend(item, fresh.prefixItems?.[index], `${at}[${index}]`);
    for (const [index, part] of (old.allOf ?? []).entries()) descend(part, fresh.allOf?.[index], at);
    return breaks;
  }

  return compare(before.schema, now.schema, path);
}

function ownBreaks(old: Schema, fresh: Schema, use: Use, at: string): string[] {
  if (old.type !== fresh.type) {
    const [narrow, wide] = use === 'received' ? [fresh, old] : [old, fresh];
    const isWider = wide.type === undefined || (narrow.type === 'integer' && wide.type === 'number');
    if (use === 'stored' || !isWider) return [`${at} was ${String(old.type)} and is ${String(fresh.type)}`];
  }
  const breaks: string[] = [];
  const [oldValues, newValues] = [valuesOf(old), valuesOf(fresh)];
  for (const value of oldValues ?? []) {
    if (newValues && !newValues.includes(value))
      breaks.push(`${at} no longer has the value ${JSON.stringify(value)}`);
  }
  if (use !== 'sent') {
    const madeOptional = (old.required ?? []).filter(
      (name) => fresh.properties?.[name] && !fresh.required?.includes(name),
    );
    breaks.push(...madeOptional.map((name) => `${at}.${name} may now be missing`));
  }
  if (use === 'received') return breaks;

  const madeRequired = (fresh.required ?? []).filter((name) => !old.required?.includes(name));
  breaks.push(...madeRequired.map((name) => `${at}.${name} is now required`));
  const isTighter =
    (newValues !== undefined && oldValues === undefined) ||
    (fresh.additionalProperties === false && old.additionalProperties !== false) ||
    UPPER_BOUNDS.some((bound) => Number(fresh[bound] ?? Infinity) < Number(old[bound] ?? Infinity)) ||
    LOWER_BOUNDS.some((bound) => Number(fresh[bound] ?? -Infinity) > Number(old[bound] ?? -Infinity)) ||
    EXACT_RULES.some((rule) => fresh[rule] !== undefined && fresh[rule] !== old[rule]);
  return isTighter ? [...breaks, `${at} accepts less than before`] : breaks;
}

function formsOf(schema: Schema): Schema[] {
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return forms.flatMap(formsOf);
  const types: unknown = schema.type;
  return Array.isArray(types) ? types.map((type: Schema['type']) => ({ ...schema, type })) : [schema];
}

function valuesOf(schema: Schema): unknown[] | undefined {
  return schema.const === undefined ? schema.enum : [schema.const];
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
