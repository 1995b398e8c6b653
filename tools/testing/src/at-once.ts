/** Works through the items with that many in hand at a time. */
export async function atOnce<Item>(
  count: number,
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  const takeSome = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: count }, takeSome));
}
