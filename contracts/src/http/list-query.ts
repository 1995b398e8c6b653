import { z } from 'zod';
import { Id, Instant, isPrintable, MAX_NAME_LENGTH } from '../common/values.ts';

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

/** `true` or `false` in a query; a typed client gives a boolean. */
export const Flag = z.union([z.boolean(), z.enum(['true', 'false']).transform((text) => text === 'true')]);

export const IdList = z
  .string()
  .transform((text) => text.split(','))
  .pipe(z.array(Id).max(100))
  .describe('Up to 100 ids, separated by commas');

export const Period = z.object({
  from: Instant.optional().describe('Inclusive'),
  to: Instant.optional().describe('Exclusive'),
});
export type Period = z.infer<typeof Period>;

/** For `.check()` on a query that holds a `Period`. */
export const inOrder = z.refine<Period>(
  ({ from, to }) => !from || !to || !(Date.parse(from) > Date.parse(to)),
  {
    path: ['to'],
    message: 'Must not be before `from`',
  },
);
