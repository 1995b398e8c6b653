import { hash } from 'node:crypto';

/** Seeded choices. Each name has a sequence of its own, so a new route changes no other route's choices. */
export class Dice {
  private rolls = 0;
  private readonly seed: number;
  private readonly name: string;

  constructor(seed: number, name = '') {
    this.seed = seed;
    this.name = name;
  }

  roll(): number {
    return hash('sha256', `${this.seed} ${this.name} ${this.rolls++}`, 'buffer').readUInt32BE();
  }

  oneIn(times: number): boolean {
    return this.roll() % times === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.roll() % items.length] as Item;
  }
}
