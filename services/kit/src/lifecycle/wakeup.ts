/** Lets a worker rest until there is work. A call that comes while it is busy is not lost. */
export class Wakeup {
  private called = false;
  private release: (() => void) | undefined;

  call(): void {
    this.called = true;
    this.release?.();
  }

  /** Ends at the next call, after `ms`, or when the signal aborts. */
  async wait(ms: number, signal: AbortSignal): Promise<void> {
    if (!this.called && !signal.aborted) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const release = (): void => resolve();
      const timer = setTimeout(release, ms);
      signal.addEventListener('abort', release);
      this.release = release;
      await promise;
      clearTimeout(timer);
      signal.removeEventListener('abort', release);
    }
    this.called = false;
  }
}

export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Wakeup().wait(ms, signal);
}
