/** The server's time, counted on from its last answer. Before the first, it is the device's. */
export class ServerClock {
  #serverAt = Date.now();
  #deviceAt = this.#serverAt;
  #uptimeAt = performance.now();

  set(serverTime: number): void {
    this.#serverAt = serverTime;
    this.#deviceAt = Date.now();
    this.#uptimeAt = performance.now();
  }

  /** A device's clock can be set back, and its uptime stops while it sleeps. Neither may make a value younger. */
  readonly now = (): number =>
    this.#serverAt + Math.max(Date.now() - this.#deviceAt, performance.now() - this.#uptimeAt);
}
