import { z } from 'zod';
import { isPrintable, MAX_NAME_LENGTH } from '../common/values.ts';

export const Search = z
  .string()
  .trim()
  .max(MAX_NAME_LENGTH)
  .refine(isPrintable, 'Must be one line of printable text')
  .optional()
  .describe('Part of a name, in any letter case; I, ı, İ and i all match each other');

type SortKey<Field extends string> = Field | `-${Field}`;

/** A field to sort by, with `-` before it for descending order. */
export function sortBy<const Field extends string>(
  fields: Field[],
  byDefault: SortKey<NoInfer<Field>>,
): z.ZodDefault<z.ZodLiteral<SortKey<Field>>> {
  const keys = fields.flatMap((field): SortKey<Field>[] => [field, `-${field}`]);
  return z
    .literal(keys)
    .default(byDefault as never)
    .describe('`-` reverses. Names sort by the Turkish alphabet');
}
