/**
 * Gives a creation the same key until it gets a definite answer. Somebody who presses "Save" again after
 * a lost reply then gets the first result, not a second copy.
 */
export class IdempotencyKeys {
  readonly #unanswered = new Map<string, string>();

  keyFor(request: string): string {
    const key = this.#unanswered.get(request) ?? randomKey();
    this.#unanswered.set(request, key);
    return key;
  }

  settle(request: string): void {
    this.#unanswered.delete(request);
  }
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a local network reaches the product. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
