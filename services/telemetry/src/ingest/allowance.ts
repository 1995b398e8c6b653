/** A token bucket on the messages' own times, so a backlog that is read at once is no flood. */
export class Allowance {
  private left: number;
  private lastMicros = 0;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  /** False, and nothing is spent, if too little is left. */
  spend(atMicros: number, cost = 1): boolean {
    const earned = (Math.max(atMicros - this.lastMicros, 0) / 1e6) * this.perSecond;
    this.left = Math.min(this.left + earned, this.burst);
    this.lastMicros = atMicros;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
