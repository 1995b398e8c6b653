import { z } from 'zod';

export const MAX_PAGE_SIZE = 1000;

export const PageQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(100),
  cursor: z.string().max(2048).optional().describe('`nextCursor` of the previous page'),
});
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}
