import { BucketName, type RouteContract } from '@valvur/contracts';

/** A field, every item of a list, or the form of a union that has this `type`. */
type Step = { field: string } | 'each' | { type: string };

/** Where a route's request can name something, such as `body.actions[](push).id`. */
export interface IdPlace {
  label: string;
  steps: Step[];
}

/** As much of a zod schema's insides as the walk reads. Each type has its own few of these. */
interface Schema {
  def: {
    type: string;
    format?: string;
    innerType?: Schema;
    shape: Record<string, Schema>;
    element: Schema;
    in: Schema;
    out: Schema;
    options: Schema[];
    values?: string[];
  };
}

const WITHOUT_IDS = ['string', 'number', 'boolean', 'enum', 'literal', 'transform', 'unknown', 'record'];

export function idPlacesOf(route: RouteContract): IdPlace[] {
  return (['params', 'query', 'body'] as const)
    .flatMap((part) => (route[part] ? stepsToIds(route[part] as unknown as Schema, [{ field: part }]) : []))
    .map((steps) => ({ steps, label: steps.map(labelOf).join('').slice(1) }));
}

function labelOf(step: Step) {
  if (step === 'each') return '[]';
  return 'field' in step ? `.${step.field}` : `(${step.type})`;
}

function stepsToIds(schema: Schema, steps: Step[]): Step[][] {
  const { def } = schema;
  if (def.format === 'uuid' || Object.is(schema, BucketName)) return [steps];
  if (def.innerType) return stepsToIds(def.innerType, steps);
  if (WITHOUT_IDS.includes(def.type)) return [];

  switch (def.type) {
    case 'object':
      return Object.entries(def.shape).flatMap(([field, value]) => stepsToIds(value, [...steps, { field }]));
    case 'array':
      return stepsToIds(def.element, [...steps, 'each']);
    case 'pipe':
      return [def.in, def.out].flatMap((end) => stepsToIds(end, steps));
    case 'union':
      return def.options.flatMap((option) => {
        const types = option.def.type === 'object' ? option.def.shape['type']?.def.values : undefined;
        return (
          types?.flatMap((type) => stepsToIds(option, [...steps, { type }])) ?? stepsToIds(option, steps)
        );
      });
    default:
      throw new Error(`Teach this walk where a schema of the type "${def.type}" can hold an id`);
  }
}

/** Undefined if the request has nothing there. Of a list it takes the first item. */
export function valueAt(value: unknown, [step, ...rest]: Step[]): string | undefined {
  if (value === undefined || step === undefined) return value as string | undefined;
  if (step === 'each') return valueAt((value as unknown[])[0], rest);
  const fields = value as Record<string, unknown>;
  if ('field' in step) return valueAt(fields[step.field], rest);
  return fields['type'] === step.type ? valueAt(value, rest) : undefined;
}

/** A copy of the request with another id there. */
export function withValueAt<Value>(value: Value, [step, ...rest]: Step[], id: string): Value {
  if (step === undefined) return id as Value;
  if (step === 'each') {
    const [first, ...others] = value as unknown[];
    return [withValueAt(first, rest, id), ...others] as Value;
  }
  if ('type' in step) return withValueAt(value, rest, id);
  return { ...value, [step.field]: withValueAt((value as Record<string, unknown>)[step.field], rest, id) };
}
