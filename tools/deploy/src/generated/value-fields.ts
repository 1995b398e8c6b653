import { Document, isMap, isScalar } from 'yaml';
import { z } from 'zod';

/** A chart's value: what it may be, its default, and its comment. */
export function field<Schema extends z.ZodType>(
  schema: Schema,
  byDefault: z.output<Schema>,
  comment: string,
): z.ZodType {
  return schema.meta({ default: byDefault, description: comment }).optional();
}

/** A misspelt key is refused. */
export function group(comment: string, fields: z.ZodRawShape): z.ZodType {
  return z.strictObject(fields).meta({ description: comment }).optional();
}

export function schemaFileOf(values: z.ZodObject): string {
  return `${JSON.stringify(z.toJSONSchema(values, { target: 'draft-7' }), null, 2)}\n`;
}

export function valuesFileOf(values: z.ZodObject, heading: string): string {
  const schema = z.toJSONSchema(values);
  // Helm reads YAML 1.1, where a bare `off` is false.
  const document = new Document(defaultsOf(schema), { version: '1.1', aliasDuplicateObjects: false });
  document.commentBefore = ` ${heading}\n Generated from tools/deploy/src/generated.`;
  comment(document.contents, schema, true);
  return document.toString({ lineWidth: 0, directives: false });
}

type Described = z.core.JSONSchema.BaseSchema;

function fieldsOf({ properties = {} }: Described): Record<string, Described> {
  return properties as Record<string, Described>;
}

function defaultsOf(schema: Described): unknown {
  if ('default' in schema) return schema.default;
  return Object.fromEntries(
    Object.entries(fieldsOf(schema)).map(([name, inner]) => [name, defaultsOf(inner)]),
  );
}

function comment(node: unknown, schema: Described, isTop: boolean): void {
  if (!isMap(node)) return;
  for (const [index, { key, value }] of node.items.entries()) {
    const inner = isScalar(key) ? fieldsOf(schema)[String(key.value)] : undefined;
    if (!isScalar(key) || !inner?.description) continue;
    key.commentBefore = ` ${inner.description}`;
    key.spaceBefore = isTop && index > 0;
    comment(value, inner, false);
  }
}
