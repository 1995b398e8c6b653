/** Passes the first items on at once, and then at most once an interval, keeping the newest for each key. */
export class Coalescer<Item> {
  private readonly waiting = new Map<string, Item>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly intervalMs: number,
    private readonly keyOf: (item: Item) => string,
    private readonly pass: (items: Item[]) => void,
  ) {}

  add(items: Item[]): void {
    for (const item of items) this.waiting.set(this.keyOf(item), item);
    if (!this.timer) this.flush();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.waiting.clear();
  }

  private flush(): void {
    this.timer = undefined;
    if (this.waiting.size === 0) return;
    const items = [...this.waiting.values()];
    this.waiting.clear();
    this.timer = setTimeout(() => this.flush(), this.intervalMs);
    this.pass(items);
  }
}
